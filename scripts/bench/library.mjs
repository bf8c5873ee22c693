// library.c for the JavaScript package, with the same arguments and output.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { Board } from "./ktour.js";

const RUNS = 50;
const [job, argument] = process.argv.slice(2);
const board = new Board(job === "large" ? argument : "8x8");

function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

if (job === "large") {
  let squares;
  console.log("solve", time(() => ({ squares } = board.solve([1]))).toFixed(1));
  console.log("check", time(() => assert(board.check(squares).answer === "tour")).toFixed(1));
  const half = squares.slice(0, board.length / 2);
  console.log("hint", time(() => assert(board.solve(half).answer === "tour")).toFixed(1));
} else if (job === "repeat") {
  for (let call = 0; call < argument; call++) assert(board.solve([1 + (call % 64)]).answer === "tour");
} else {
  const openings = readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
  const timeAll = () => openings.map((opening) => time(() => Array.from({ length: RUNS }, () => board.solve(opening))) / RUNS);
  timeAll(); // Node compiles code well only once it has run for a while.
  console.log(Math.max(...timeAll()).toFixed(4));
}
