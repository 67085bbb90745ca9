from tests.lessons.answer_kit import edit

LOOPS = """
def find_goal(grid):
    y = 0
    for row in grid:
        for x in range(len(row)):
            if row[x] == "G":
                return [y, x]
        y += 1
"""

FLAT = """
def find_goal(grid):
    r, c = divmod("".join(grid).find("G"), len(grid[0]))
    return r, c
"""

RIGHT = {"find_goal": [LOOPS, FLAT]}

WRONG = {
    ("find_goal", "rows-columns-swapped"): [edit(LOOPS, "[y, x]", "x, y"), edit(FLAT, "r, c =", "c, r =")],
    ("find_goal", "counts-from-one"): [
        edit(LOOPS, "y = 0", "y = 1", "x]\n        y", "x + 1]\n        y"),
        edit(FLAT, "return r, c", "return r + 1, c + 1"),
    ],
    ("find_goal", "first-row-only"): [
        edit(LOOPS, "y += 1", "return None"),
        edit(LOOPS, "y += 1", ""),
        edit(FLAT, '"".join(grid)', "grid[0]"),
    ],
    ("find_goal", "missing-return"): [edit(LOOPS, "return [y, x]", "print(y, x)"), edit(FLAT, "return ", "")],
}
