// The package against the command: the same objects for the same questions.
// Usage: node answers.mjs DATA_FOLDER, in a project that has the package.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Board } from "ktour";

function command(words, input) {
  const answer = JSON.parse(spawnSync("ktour", [...words, "--format", "json"], { input }).stdout);
  delete answer.file;
  delete answer.notation;
  return answer;
}

function compare(verb, size, squares, demands = {}, holes = []) {
  const options = Object.entries(demands).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, value]));
  if (holes.length > 0) options.push("--holes", holes.join(" "));
  if (verb === "solve") options.push(...squares);
  if (verb === "count" && squares.length > 0) options.push("--opening", squares.join(" "));
  const expected = command([verb, size, ...options], verb === "check" ? squares.join(" ") : "");
  const answer = new Board(size, { holes })[verb](squares, demands);
  assert.deepEqual(answer, expected);
  return answer;
}

const rowsOf = (file) => readFileSync(`${process.argv[2]}/${file}`, "utf8").trim().split("\n").slice(1).map((line) => line.split("\t"));
const openings = rowsOf("openings.tsv");
for (const [size, opening] of openings) compare("solve", size, opening.split(" ").map(Number));
for (const size of ["1x1", "3x4", "4x9", "5x5", "8x8", "3x101", "31x30", "200x201"])
  for (const demands of [{}, { seed: 4000000000 }, { closed: true }]) compare("solve", size, [1], demands);
compare("solve", "8x8", ["e4"], { end: "a1" });
compare("solve", "20x20", [5], { seed: 3 }, [1, 2, 210, 211]);
compare("count", "5x5", []);
compare("count", "3x40", [], { closed: true });
compare("count", "7x8", [], { closed: true });
compare("count", "5x9", []);
compare("count", "6x7", [1, 10], { end: 14 });
compare("count", "8x8", [1]);
compare("count", "8x8", [1], { limit: 1000 });
const { squares } = compare("solve", "6x6", [8]);
compare("check", "6x6", squares);
compare("check", "6x6", [...squares.slice(0, 34), squares[35], squares[34]]);

for (const file of ["hard-shapes.tsv", "narrow-shapes.tsv"])
  for (const [, shape] of rowsOf(file)) {
    const drawing = shape.replaceAll("/", "\n");
    const level = new Board(drawing);
    const starts = [1, 2, 3, 4, 5, 6].filter((start) => !level.holes.includes(start));
    for (const start of starts) assert.deepEqual(level.solve([start]), command(["solve", "-", start], drawing));
  }

const board = new Board("5x5");
const mistakes = [
  () => new Board("0x5"),
  () => new Board("..\n.?\n"),
  () => board.solve([]),
  () => board.solve([26]),
  () => board.solve([1, 2]),
  () => board.solve([1.5]),
  () => board.solve([2 ** 32 + 1]),
  () => board.solve([1], { seed: -1 }),
  () => board.moves("\0"),
  () => board.check(new Array(3)),
];
for (const mistake of mistakes) assert.throws(mistake, (error) => error.constructor === Error && error.message !== "");
assert.deepEqual(board.moves(1), [8, 12]);
console.log(`${openings.length} openings agree`);
