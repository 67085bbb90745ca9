import gridlib
from gridlib import explore
from tests.lessons.sweeping import sweep

MOVES = {"four": gridlib.FOUR, "eight": gridlib.EIGHT, "knight": gridlib.KNIGHT}


def test_every_setting_ends_on_the_true_distances():
    def check(maze):
        table = gridlib.distances(maze.grid, maze.start, MOVES[maze.controls["moves"].value])
        board = maze.scene.boards[0]
        assert board.labels == {s: str(table[s]) for s in maze.grid.find_all(".SG") if table[s] >= 0}
        assert [len(path) - 1 for path, _ in board.paths] == [table[maze.goal]] * int(table[maze.goal] >= 0)
        assert bool(maze.scene.banner) == (table[maze.goal] < 0)

    sweep(explore.fewest_moves(), check)


def test_the_queue_square_by_square():
    maze = explore.fewest_moves(["S..", "..G"])
    maze.set(by="square", step=2)
    assert maze.scene.panels[0].rows == [("(1, 0)", "1"), ("(0, 2)", "2"), ("(1, 1)", "2")]
    assert maze.scene.description == "(0, 1), at distance 1, left the queue. 2 squares joined, at distance 2."
