/* The templates of the Python module. */
#include "generate/languages.h"

/* clang-format off */
const Language language_python = {
    "python",
    .as_digits = true,
    .opening =
        "# " ABOUT("#")
        "\n"
        "from typing import Callable, Final\n"
        "\n"
        "__all__ = [\"ROWS\", \"COLS\", \"LENGTH\", \"square\", \"tour\"]\n"
        "\n"
        "ROWS: Final = `rows`\n"
        "COLS: Final = `cols`\n"
        "LENGTH: Final = `length`  # the squares in a tour: all but the holes\n"
        "\n"
        "\n"
        "def _array(digits: int, text: str) -> Callable[[int], int]:\n"
        "    \"\"\"An array is a text of base-36 numbers, which loads much faster than a list.\"\"\"\n"
        "    return lambda index: int(text[index * digits : (index + 1) * digits], 36)\n"
        "\n",
    .before_array = "\n# `comment`\n_`name` = _array(`digits`, \"\\\n",
    .after_array = "\")\n",
    .runs[LAYOUT_FULL] =
        "\n"
        "\n"
        "def _run(start: int, step: int, count: int) -> list[int]:\n"
        "    \"\"\"Up to so many squares from a step on; none if there is no tour.\"\"\"\n"
        "    first = (start - 1) * LENGTH + step\n"
        "    return [_table(first + i) for i in range(count if _table(first) else 0)]\n",
    .runs[LAYOUT_CYCLE] =
        "\n"
        "\n"
        "def _run(start: int, step: int, count: int) -> list[int]:\n"
        "    \"\"\"Up to so many squares from a step on; none if there is no tour.\"\"\"\n"
        "    first = _place(start - 1)\n"
        "    return [_cycle((first - 1 + step + i) % LENGTH) for i in range(count if first else 0)]\n",
    .runs[LAYOUT_CLASSES] =
        "\n"
        "\n"
        "def _run(start: int, step: int, count: int) -> list[int]:\n"
        "    \"\"\"Up to so many squares from a step on; none if there is no tour.\"\"\"\n"
        "    number, symmetry = divmod(_source(start - 1), 8)\n"
        "    way = 1\n"
        "    while number > `stored`:  # at most 255 times\n"
        "        cut = _cut(number - `stored` - 1)\n"
        "        before_cut = cut - step if way > 0 else step - cut + 1\n"
        "        if before_cut > 0:\n"
        "            count = min(count, before_cut)\n"
        "        if step < cut:\n"
        "            step, way = cut - 1 - step, -way\n"
        "        number = _parent(number - `stored` - 1)\n"
        "    squares = []\n"
        "    for i in range(count if number else 0):\n"
        "        row, col = divmod(_stored((number - 1) * LENGTH + step + way * i) - 1, COLS)\n"
        "        row = ROWS - 1 - row if symmetry & 1 else row\n"
        "        col = COLS - 1 - col if symmetry & 2 else col\n"
        "        squares.append(1 + (col * COLS + row if symmetry & 4 else row * COLS + col))\n"
        "    return squares\n",
    .closing =
        "\n"
        "\n"
        "def square(start: int, step: int) -> int:\n"
        "    \"\"\"The square at a step of the tour from a start, in constant time.\n"
        "\n"
        "    0 if no tour begins there, or an argument is out of range.\n"
        "    \"\"\"\n"
        "    in_range = 1 <= start <= ROWS * COLS and 0 <= step < LENGTH\n"
        "    squares = _run(start, step, 1) if in_range else []\n"
        "    return squares[0] if squares else 0\n"
        "\n"
        "\n"
        "def tour(start: int) -> list[int]:\n"
        "    \"\"\"The squares of the tour from a start, in linear time; empty if there is none.\"\"\"\n"
        "    squares: list[int] = []\n"
        "    length = LENGTH if square(start, 0) else 0\n"
        "    while len(squares) < length:\n"
        "        squares += _run(start, len(squares), length - len(squares))\n"
        "    return squares\n",
};
/* clang-format on */
