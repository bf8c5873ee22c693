// Knight's tours: libktour as WebAssembly. This module only carries numbers in and out of it.
// The offsets below are those of the structs of src/library/ktour.h in 32-bit WebAssembly.

/** The library in base 64, which scripts/package.sh puts here. */
const LIBRARY = "";

/** A square's number, from 1, row by row from the top left; or a name such as "e4" or "2,3".
 * @typedef {number | string} Square */

/** @typedef {object} Demands
 * @property {Square} [end] The square on which tours end.
 * @property {boolean} [closed] Tours end a knight's move from their start.
 * @property {number} [effort] Multiplies the work allowed, which is about a minute.
 */

/** @typedef {{answer: "tour", rows: number, cols: number, holes?: number[], start: number,
 *   closed: boolean, squares: number[]}} Tour */
/** @typedef {"colours" | "unreachable" | "deadend" | "four" | "cramped" | "end" | "search"} Reason */
/** It is proved that there is no tour. After an opening, one does begin with its first `keep` squares.
 * @typedef {{answer: "none", start: number, reason: Reason, message: string, keep?: number}} None */
/** @typedef {{answer: "undecided", start: number, message: string}} Undecided */
/** @typedef {{answer: "invalid", message: string, step: number}} Invalid */
/** Counts are strings of digits. One that is not exact is a lower bound.
 * @typedef {{answer: "count", counts: {start: number, tours: string, exact: boolean}[], total: string,
 *   exact: boolean, cycles?: string}} Count */

const [OK, NO_TOUR, UNDECIDED, INVALID] = [0, 1, 2, 3];
const BAD_FILE = 8; // an error number of WASI
const DETAILS = { reason: 400, keep: 404, step: 408, size: 412 };
const COUNTS = { starts: 0, startCount: 4, total: 8, cycles: 12, exact: 16 };
const START_COUNT = { tours: 0, start: 4, exact: 8, size: 12 };

/** @type {Record<string, (...args: (number | bigint)[]) => number>} */
let library;
/** @type {WebAssembly.Memory} */
let memory;
/** Memory of the library that the present call has taken.
 * @type {number[]} */
const borrowed = [];
/** The library holds only the board that was used last, so no board needs to be freed.
 * @type {{key: object | null, pointer: number}} */
const held = { key: null, pointer: 0 };

function load() {
  const bytes = Uint8Array.fromBase64(LIBRARY);
  // The C library's snprintf() brings these imports along, though nothing is ever written to a file.
  const refuse = () => BAD_FILE;
  const imports = { wasi_snapshot_preview1: { fd_close: refuse, fd_seek: refuse, fd_write: refuse } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  library = /** @type {typeof library} */ (/** @type {unknown} */ (exports));
}

/** @param {number} size */
function borrow(size) {
  const pointer = library.malloc(size) >>> 0;
  if (pointer === 0) throw new Error("out of memory");
  borrowed.push(pointer);
  return pointer;
}

/** A view lasts only until the next call, which may move the memory.
 * @type {(pointer: number, count: number) => Uint32Array} */
const wordsAt = (pointer, count) => new Uint32Array(memory.buffer, pointer, count);
/** @type {(pointer: number) => number} */
const wordAt = (pointer) => wordsAt(pointer, 1)[0];
/** @type {(pointer: number) => boolean} */
const truthAt = (pointer) => (wordAt(pointer) & 0xff) !== 0;

/** @type {(pointer: number, count: number) => number[]} */
function numbersAt(pointer, count) {
  const words = wordsAt(pointer, count);
  const numbers = new Array(count);
  for (let i = 0; i < count; i++) numbers[i] = words[i]; // Array.from() takes ten times as long
  return numbers;
}

const decoder = new TextDecoder();

/** @param {number} pointer */
function textAt(pointer) {
  const bytes = new Uint8Array(memory.buffer, pointer);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {ArrayLike<number>} numbers */
function putNumbers(numbers) {
  const pointer = borrow(4 * numbers.length + 4);
  wordsAt(pointer, numbers.length).set(numbers);
  return pointer;
}

/** @param {string} text */
function putText(text) {
  if (text.includes("\0")) throw new Error("the text has a NUL character");
  const bytes = new TextEncoder().encode(`${text}\0`);
  const pointer = borrow(bytes.length);
  new Uint8Array(memory.buffer, pointer, bytes.length).set(bytes);
  return pointer;
}

/** Runs `work` with room for the details of a call, and then gives back what it has borrowed.
 * @template T
 * @param {(details: number) => T} work */
function withMemory(work) {
  if (!library) load();
  const before = borrowed.length;
  try {
    return work(borrow(DETAILS.size));
  } finally {
    for (const pointer of borrowed.splice(before)) library.free(pointer);
  }
}

/** Throws the library's message unless the status is one of the answers.
 * @type {(status: number, details: number, answers?: number[]) => number} */
function expect(status, details, answers = []) {
  if (status !== OK && !answers.includes(status)) throw new Error(textAt(details));
  return status;
}

/** 0 stands for an option that is not given.
 * @type {(name: string, value: number | undefined, most: number) => number} */
function option(name, value, most) {
  if (value === undefined) return 0;
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`'${value}' is no value for ${name}; the limit is 1 to ${most}`);
}

/** @type {(board: number, square: Square, details: number) => number} */
function numberOf(board, square, details) {
  if (typeof square === "number" && square > 0 && square === square >>> 0) return square;
  const result = borrow(4);
  expect(library.ktour_board_square(board, putText(String(square)), result, details), details);
  return wordAt(result);
}

/** @type {(board: number, squares: readonly Square[], details: number) => number[]} */
function numbersOf(board, squares, details) {
  if (!Array.isArray(squares)) throw new Error("the squares must be an array, such as [1, 18]");
  const numbers = squares.slice(); // map() is slower, and would pass over a gap in the array
  for (let i = 0; i < numbers.length; i++) numbers[i] = numberOf(board, numbers[i], details);
  return numbers;
}

/** @type {(board: number, opening: number[], demands: Demands & {seed?: number}, details: number) => number} */
function putRequest(board, opening, { end, closed, seed, effort }, details) {
  return putNumbers([
    putNumbers(opening),
    opening.length,
    end === undefined ? 0 : numberOf(board, end, details),
    closed ? 1 : 0,
    option("seed", seed, 2 ** 32 - 1),
    option("effort", effort, 1e9),
    0, // no callback: to stop a search, end its Worker
    0,
  ]);
}

/** @type {(key: object, text: string, squares: string | undefined, holes: readonly number[], details: number) => number} */
function hold(key, text, squares, holes, details) {
  library.ktour_board_free(held.pointer);
  held.key = null;
  held.pointer = 0;
  const result = borrow(4);
  const symbols = squares === undefined ? 0 : putText(squares);
  const status = library.ktour_board_parse(putText(text), symbols, putNumbers(holes), holes.length, result, details);
  expect(status, details);
  held.key = key;
  return (held.pointer = wordAt(result));
}

/** @type {(board: Board, details: number) => number} */
function pointerTo(board, details) {
  if (held.key === board.holes) return held.pointer;
  return hold(board.holes, `${board.rows}x${board.cols}`, undefined, board.holes, details);
}

/** @type {(board: Board, squares: number[]) => Tour} */
function tourOf(board, squares) {
  const { rows, cols, holes } = board;
  const closed = board.moves(squares[0]).includes(squares[board.length - 1]);
  return { answer: "tour", rows, cols, ...(holes.length > 0 && { holes: [...holes] }), start: squares[0], closed, squares };
}

/** A rectangle, less its holes. It never changes. Bad input to any call throws an Error. */
export class Board {
  /** @param {string} text A size such as "8x8", or a drawing with "." for a square and "#" for a hole.
   * @param {{holes?: readonly Square[], squares?: string}} [options] `holes` are taken out. `squares`
   *   are the characters that stand for a square in a drawing; all other cells are then holes. */
  constructor(text, options = {}) {
    const { holes = [], squares } = options;
    const shape = withMemory((details) => {
      let board = hold({}, String(text), squares, [], details);
      const [rows, cols] = [library.ktour_board_rows(board), library.ktour_board_cols(board)];
      if (holes.length > 0) {
        const whole = hold({}, `${rows}x${cols}`, undefined, [], details);
        board = hold({}, String(text), squares, numbersOf(whole, holes, details), details);
      }
      const length = library.ktour_board_length(board);
      const missing = [];
      for (let square = 1; length + missing.length < rows * cols; square++)
        if (!library.ktour_board_has(board, square)) missing.push(square);
      held.key = missing;
      return { rows, cols, length, holes: Object.freeze(missing) };
    });
    /** @readonly */
    this.rows = shape.rows;
    /** @readonly */
    this.cols = shape.cols;
    /** The squares in a tour.
     * @readonly */
    this.length = shape.length;
    /** In rising order.
     * @readonly */
    this.holes = shape.holes;
    Object.freeze(this);
  }

  /** The squares that are a knight's move away, in rising order.
   * @param {Square} square
   * @returns {number[]} */
  moves(square) {
    return withMemory((details) => {
      const board = pointerTo(this, details);
      const [moves, count] = [borrow(32), borrow(4)];
      expect(library.ktour_board_moves(board, numberOf(board, square, details), moves, count, details), details);
      return numbersAt(moves, wordAt(count));
    });
  }

  /** Searches a tour that begins with these squares: the start, and any moves so far.
   * @param {readonly Square[]} opening
   * @param {Demands & {seed?: number}} [demands] Each seed from 1 gives another tour.
   * @returns {Tour | None | Undecided} */
  solve(opening, demands = {}) {
    return withMemory((details) => {
      const board = pointerTo(this, details);
      const squares = numbersOf(board, opening, details);
      const tour = borrow(4 * this.length);
      const status = library.ktour_solve(board, putRequest(board, squares, demands, details), tour, details);
      if (expect(status, details, [NO_TOUR, UNDECIDED]) === OK) return tourOf(this, numbersAt(tour, this.length));
      const [start, message] = [squares[0], textAt(details)];
      if (status === UNDECIDED) return { answer: "undecided", start, message };
      const reason = /** @type {Reason} */ (textAt(wordAt(details + DETAILS.reason)));
      return { answer: "none", start, reason, message, ...(squares.length > 1 && { keep: wordAt(details + DETAILS.keep) }) };
    });
  }

  /** Counts the tours that begin with these squares, or for [] those from every start.
   * @param {readonly Square[]} [opening]
   * @param {Demands & {limit?: number}} [demands] Each count stops at the limit.
   * @returns {Count} */
  count(opening = [], demands = {}) {
    return withMemory((details) => {
      const board = pointerTo(this, details);
      const request = putRequest(board, numbersOf(board, opening, details), demands, details);
      const result = borrow(4);
      const status = library.ktour_count(board, request, BigInt(option("limit", demands.limit, 1e13)), result, details);
      expect(status, details);
      const all = wordAt(result);
      const counts = Array.from({ length: wordAt(all + COUNTS.startCount) }, (_, i) => {
        const one = wordAt(all + COUNTS.starts) + i * START_COUNT.size;
        const tours = textAt(wordAt(one + START_COUNT.tours));
        return { start: wordAt(one + START_COUNT.start), tours, exact: truthAt(one + START_COUNT.exact) };
      });
      const [total, exact] = [textAt(wordAt(all + COUNTS.total)), truthAt(all + COUNTS.exact)];
      const cycles = wordAt(all + COUNTS.cycles) !== 0 && { cycles: textAt(wordAt(all + COUNTS.cycles)) };
      library.ktour_counts_free(all);
      return { answer: "count", counts, total, exact, ...cycles };
    });
  }

  /** Are these squares a tour? If not, the answer has the first fault.
   * @param {readonly Square[]} squares
   * @param {Demands} [demands]
   * @returns {Tour | Invalid} */
  check(squares, demands = {}) {
    return withMemory((details) => {
      const board = pointerTo(this, details);
      const numbers = numbersOf(board, squares, details);
      const request = putRequest(board, [], demands, details);
      const status = library.ktour_check(board, request, putNumbers(numbers), numbers.length, details);
      if (expect(status, details, [INVALID]) === OK) return tourOf(this, numbers);
      return { answer: "invalid", message: textAt(details), step: wordAt(details + DETAILS.step) };
    });
  }
}
