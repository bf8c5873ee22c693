/* The templates of the JavaScript module. */
#include "generate/languages.h"

/* clang-format off */
const Language language_js = {
    "js",
    .as_digits = true,
    .opening =
        "// " ABOUT("//")
        "\n"
        "export const ROWS = `rows`;\n"
        "export const COLS = `cols`;\n"
        "export const LENGTH = `length`; // the squares in a tour: all but the holes\n"
        "\n"
        "/** An array is a text of base-36 numbers, which loads much faster than a list.\n"
        " * \\@type {(digits: number, text: string) => (index: number) => number} */\n"
        "const array = (digits, text) => (index) =>\n"
        "  parseInt(text.slice(index * digits, (index + 1) * digits), 36);\n",
    .before_array = "\n// `comment`\nconst `name` = array(`digits`, \"\\\n",
    .after_array = "\");\n",
    .runs[LAYOUT_FULL] =
        "\n"
        "/** Up to so many squares from a step on; none if there is no tour.\n"
        " * \\@type {(start: number, step: number, count: number) => number[]} */\n"
        "const run = (start, step, count) => {\n"
        "  const first = (start - 1) * LENGTH + step;\n"
        "  return Array.from({ length: table(first) === 0 ? 0 : count }, (_, i) => table(first + i));\n"
        "};\n",
    .runs[LAYOUT_CYCLE] =
        "\n"
        "/** Up to so many squares from a step on; none if there is no tour.\n"
        " * \\@type {(start: number, step: number, count: number) => number[]} */\n"
        "const run = (start, step, count) => {\n"
        "  const first = place(start - 1);\n"
        "  const length = first === 0 ? 0 : count;\n"
        "  return Array.from({ length }, (_, i) => cycle((first - 1 + step + i) % LENGTH));\n"
        "};\n",
    .runs[LAYOUT_CLASSES] =
        "\n"
        "/** Up to so many squares from a step on; none if there is no tour.\n"
        " * \\@type {(start: number, step: number, count: number) => number[]} */\n"
        "const run = (start, step, count) => {\n"
        "  const from = source(start - 1);\n"
        "  let tour = from >> 3;\n"
        "  let way = 1;\n"
        "  for (; tour > `stored`; tour = parent(tour - `stored` - 1)) { // at most 255 times\n"
        "    const reversed = cut(tour - `stored` - 1);\n"
        "    const beforeCut = way > 0 ? reversed - step : step - reversed + 1;\n"
        "    if (beforeCut > 0) count = Math.min(count, beforeCut);\n"
        "    if (step < reversed) [step, way] = [reversed - 1 - step, -way];\n"
        "  }\n"
        "  return Array.from({ length: from === 0 ? 0 : count }, (_, i) => {\n"
        "    const at = stored((tour - 1) * LENGTH + step + way * i) - 1;\n"
        "    const row = from & 1 ? ROWS - 1 - Math.floor(at / COLS) : Math.floor(at / COLS);\n"
        "    const col = from & 2 ? COLS - 1 - (at % COLS) : at % COLS;\n"
        "    return 1 + (from & 4 ? col * COLS + row : row * COLS + col);\n"
        "  });\n"
        "};\n",
    .closing =
        "\n"
        "/** The square at a step of the tour from a start, in constant time.\n"
        " * 0 if no tour begins there, or an argument is out of range.\n"
        " * \\@param {number} start\n"
        " * \\@param {number} step */\n"
        "export function square(start, step) {\n"
        "  if (!Number.isInteger(start) || start < 1 || start > ROWS * COLS) return 0;\n"
        "  if (!Number.isInteger(step) || step < 0 || step >= LENGTH) return 0;\n"
        "  return run(start, step, 1)[0] || 0;\n"
        "}\n"
        "\n"
        "/** The squares of the tour from a start, in linear time; empty if there is none.\n"
        " * \\@param {number} start */\n"
        "export function tour(start) {\n"
        "  /** \\@type {number[]} */\n"
        "  const squares = [];\n"
        "  const length = square(start, 0) === 0 ? 0 : LENGTH;\n"
        "  while (squares.length < length)\n"
        "    for (const next of run(start, squares.length, length - squares.length)) squares.push(next);\n"
        "  return squares;\n"
        "}\n",
};
/* clang-format on */
