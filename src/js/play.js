// The package's example: a game on any drawing. scripts/package.sh joins it with the package, in
// play.html. The same text also runs as a Worker, which does the solving, so the page never freezes.
import { Board } from "./ktour.js";

/** @typedef {{drawing: string, path: number[]}} Question */
/** `next` is a move that can still win. Without one, `keep` squares can stay, or it is not known.
 * @typedef {{next?: number, keep?: number}} Outlook */

/** A browser lays out so many buttons without a pause. */
const MOST_CELLS = 10000;

/** @type {(question: Question) => Outlook} */
function think({ drawing, path }) {
  const board = new Board(drawing);
  if (path.length > 0) {
    const result = board.solve(path);
    if (result.answer === "tour") return { next: result.squares[path.length] };
    return result.answer === "none" ? { keep: result.keep ?? 0 } : {};
  }
  const holes = new Set(board.holes);
  let proved = true;
  for (let start = 1; start <= board.rows * board.cols; start++) {
    const answer = holes.has(start) ? "none" : board.solve([start]).answer;
    if (answer === "tour") return { next: start };
    proved = proved && answer === "none";
  }
  return proved ? { keep: 0 } : {};
}

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(count: number) => string} */
const movesIn = (count) => `${count} move${count === 1 ? "" : "s"}`;

function play() {
  const source = URL.createObjectURL(new Blob([element("code").textContent], { type: "text/javascript" }));
  const editor = /** @type {HTMLTextAreaElement} */ (element("drawing"));
  const undo = /** @type {HTMLButtonElement} */ (element("undo"));
  const hint = /** @type {HTMLButtonElement} */ (element("hint"));
  let drawing = editor.value;
  let board = new Board(drawing);
  /** @type {number[]} */
  let path = [];
  /** @type {Map<number, HTMLButtonElement>} */
  const cells = new Map();
  /** Null while the worker thinks.
   * @type {Outlook | null} */
  let outlook = {};
  let hinted = false;
  let worker = new Worker(source);

  /** @param {number} square */
  const isLegal = (square) =>
    !path.includes(square) && (path.length === 0 || board.moves(path[path.length - 1]).includes(square));

  function status() {
    if (path.length === board.length) return "You won: the knight has visited every square.";
    const progress = path.length === 0 ? "Choose a start." : `${path.length} of ${board.length} squares.`;
    if (!outlook) return `${progress} Thinking\u2026`;
    if (outlook.next) return path.length === 0 ? progress : `${progress} You can still win.`;
    if (outlook.keep === undefined) return `${progress} Whether you can win is undecided.`;
    if (path.length === 0) return "This level has no tour.";
    return `You can no longer win. Take back ${movesIn(path.length - outlook.keep)}.`;
  }

  function draw() {
    const steps = new Map(path.map((square, step) => [square, step + 1]));
    const reachable = new Set(path.length > 0 ? board.moves(path[path.length - 1]) : []);
    const keep = outlook?.keep ?? Infinity;
    const next = hinted ? outlook?.next : undefined;
    for (const [square, cell] of cells) {
      const step = steps.get(square) ?? 0;
      const state = step === 0 ? (reachable.has(square) ? "reachable" : "free") : step > keep ? "wrong" : "visited";
      const text = step === 0 ? "" : step === path.length ? "\u265E" : String(step);
      if (cell.dataset.state === state && cell.textContent === text && cell.classList.contains("hinted") === (square === next))
        continue;
      cell.dataset.state = state;
      cell.textContent = text;
      cell.classList.toggle("hinted", square === next);
      cell.setAttribute("aria-label", `${cell.title}, ${square === next ? "hint" : step > 0 ? `step ${step}` : state}`);
    }
    element("status").textContent = status();
    element("status").className = path.length === board.length ? "won" : keep < Infinity ? "lost" : "";
    element("rewind").hidden = keep >= path.length;
    undo.disabled = path.length === 0;
    hint.disabled = outlook !== null && !outlook.next;
    if (next) focus(next);
  }

  /** @param {number[]} squares */
  function setPath(squares) {
    if (!outlook) { // its answer is no longer wanted
      worker.terminate();
      worker = new Worker(source);
    }
    [path, outlook, hinted] = [squares, null, false];
    worker.onmessage = ({ data }) => {
      outlook = data;
      draw();
    };
    worker.onerror = () => { // such as a lack of memory
      outlook = {};
      draw();
    };
    worker.postMessage({ drawing, path });
    draw();
  }

  /** Only one square is in the order of the Tab key; the arrow keys reach the others.
   * @param {number} square */
  function focus(square) {
    for (const [number, cell] of cells) cell.tabIndex = number === square ? 0 : -1;
    cells.get(square)?.focus();
  }

  /** @type {(from: number, down: number, right: number) => void} */
  function moveFocus(from, down, right) {
    let [row, col] = [Math.floor((from - 1) / board.cols) + down, ((from - 1) % board.cols) + right];
    for (; row >= 0 && row < board.rows && col >= 0 && col < board.cols; row += down, col += right)
      if (cells.has(row * board.cols + col + 1)) return focus(row * board.cols + col + 1);
  }

  /** @param {number} square */
  function cellFor(square) {
    const [row, col] = [Math.floor((square - 1) / board.cols) + 1, ((square - 1) % board.cols) + 1];
    const cell = document.createElement("button");
    cell.id = `square-${square}`;
    cell.title = `row ${row}, column ${col}`;
    cell.className = (row + col) % 2 ? "dark" : "light";
    cell.style.gridArea = `${row} / ${col}`;
    cell.tabIndex = cells.size === 0 ? 0 : -1;
    cell.onclick = () => isLegal(square) && setPath([...path, square]);
    cell.onkeydown = (event) => {
      const arrow = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].indexOf(event.key);
      if (arrow < 0) return;
      event.preventDefault();
      moveFocus(square, [-1, 1, 0, 0][arrow], [0, 0, -1, 1][arrow]);
    };
    return cell;
  }

  function begin() {
    try {
      const wanted = new Board(editor.value);
      if (wanted.rows * wanted.cols > MOST_CELLS) throw new Error(`this page shows up to ${MOST_CELLS} cells`);
      [drawing, board] = [editor.value, wanted];
      element("fault").textContent = "";
    } catch (error) {
      element("fault").textContent = /** @type {Error} */ (error).message;
      return;
    }
    const holes = new Set(board.holes);
    cells.clear();
    for (let square = 1; square <= board.rows * board.cols; square++)
      if (!holes.has(square)) cells.set(square, cellFor(square));
    element("board").style.setProperty("--cols", String(board.cols));
    element("board").style.setProperty("--rows", String(board.rows));
    element("board").replaceChildren(...cells.values());
    setPath([]);
  }

  undo.onclick = () => setPath(path.slice(0, -1));
  hint.onclick = () => {
    hinted = true;
    draw();
  };
  element("rewind").onclick = () => setPath(path.slice(0, outlook?.keep));
  element("restart").onclick = () => setPath([]);
  element("load").onclick = begin;
  document.onkeydown = (event) => {
    if (event.target === editor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "u") undo.click();
    if (event.key.toLowerCase() === "h") hint.click();
  };
  begin();
}

if (typeof document === "undefined") self.onmessage = ({ data }) => self.postMessage(think(data));
else play();
