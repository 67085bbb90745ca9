"""Diagrams of lessons 00, 01 and 03."""

from gridlib.draw.mazes import maze_board
from gridlib.draw.scene import Board, Scene
from gridlib.draw.sea import sea_board
from gridlib.grid import Grid, Square


def what_to_remember() -> Scene:
    """The four parts of the course, each with what its methods keep."""
    square = maze_board(Grid(["S..#.....", ".#.#.###.", ".#...#...", "...#.#..G"]), "Squares: where you are")
    square.paths.append(([(0, 0), (0, 2), (2, 2), (2, 4)], "route"))
    square.fills[2, 4] = "chosen"

    state = maze_board(Grid(["S..#.....", ".#.#.###.", ".#...#...", "...#.#..G"]), "States: and what you carry")
    state.paths.append(([(0, 0), (3, 0), (3, 2), (2, 2), (2, 4)], "route"))
    state.fills |= {(2, 4): "chosen", (3, 1): "chosen"}
    state.marks += [((3, 1), "key"), ((0, 6), "door")]
    state.labels |= {(3, 1): "a", (0, 6): "A"}

    row = Board(4, 9, "Rows: the last row, as bits", floor=True)
    row.marks += [((r, c), "tile") for r in range(2) for c in (0, 2, 5, 8)]
    for c, bit in enumerate("101001000"):
        row.fills[2, c], row.labels[2, c] = "chosen", bit
    row.marks += [((2, c), "tile") for c in (0, 2, 5)]

    beam = Board(4, 9, "Beams: the best few rows")
    for r, bits in enumerate(["001001000", "000101000", "100100010", "101010001"]):
        for c, bit in enumerate(bits):
            beam.fills[r, c], beam.labels[r, c] = "chosen" if r < 2 else "dropped", bit

    legend = {"chosen": "remembered", "dropped": "let go", "route": "the way so far"}
    legend |= {"key": "key", "door": "door", "tile": "tile", "wall": "", "start": "", "goal": ""}
    words = "What is remembered grows from a square, to a square and a key, to a row, to the best few rows."
    return Scene(words, [square, state, row, beam], legend=legend, columns=2)


def four_grids() -> Scene:
    """A maze, a map, a game board and an image."""
    maze = maze_board(Grid(["S.#...", "#.#.#.", "....#.", ".####.", "...#..", ".#.#.G"]), "A maze")
    chart = sea_board(Grid(["#..###", "...##.", "#.####", "###..#", ".##...", "####.#"]), "A map")
    game = Board(6, 6, "A game board")
    game.fills = {(r, c): "reached" for r in range(6) for c in range(6) if (r + c) % 2}
    game.marks = [(square, "walker") for square in [(0, 1), (1, 4), (2, 1), (4, 3), (5, 0)]]
    image = maze_board(Grid(["......", ".#..#.", "......", "#....#", ".####.", "......"]), "An image")
    legend = dict.fromkeys(["wall", "start", "goal", "land", "water", "reached", "walker"], "")
    words = "A maze, a map of islands, a game board and a small image, each six squares by six."
    return Scene(words, [maze, chart, game, image], legend=legend, columns=4)


def _linked(rows: list[str], links: dict[Square, Square], leaders: list[Square], title: str) -> Board:
    board = sea_board(Grid(rows), title)
    board.arrows += [(square, target, "parent") for square, target in links.items()]
    board.fills |= dict.fromkeys(leaders, "chosen")
    return board


def joining_islands() -> Scene:
    """A new square of land makes one island of two, and only two links are written."""
    links = dict.fromkeys([(0, 2), (1, 1), (2, 2)], (1, 2)) | dict.fromkeys([(0, 1), (1, 0), (2, 1)], (1, 1))
    links |= {(0, 5): (0, 4), (1, 4): (0, 4), (1, 5): (0, 5)}
    before = _linked(["#..#..#", "...#..#", "#..####"], links, [(1, 2), (0, 4)], "Two islands, two leaders")
    after = _linked(["#..#..#", "......#", "#..####"], links, [(1, 2)], "One new square joins them")
    after.fills[1, 3] = "frontier"
    after.labels[1, 2] = before.labels[1, 2] = before.labels[0, 4] = "L"
    after.arrows += [((1, 3), (1, 2), "support"), ((0, 4), (1, 2), "support")]
    legend = {"chosen": "leader", "parent": "link", "support": "new link", "frontier": "new land", "land": ""}
    words = "The new square and the leader of the smaller island both link to the leader of the larger."
    return Scene(words, [before, after], legend=legend, columns=2)


FIGURES = {"what-to-remember": what_to_remember, "four-grids": four_grids, "joining-islands": joining_islands}
