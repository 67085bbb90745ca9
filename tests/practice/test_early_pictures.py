"""Where the answer is one number, the picture of a failure must show how the right number comes about."""

import pytest

from gridlib.practice import check
from gridlib.practice.lessons import assignment_1, assignment_2, lesson_02
from gridlib.practice.lessons.spreading import escape_moves


def test_each_square_shows_its_count_of_routes():
    args = (["...", "..."], (0, 0), (1, 2))
    rows = {answer: lesson_02.COUNT_ROUTES.picture(args, answer).labels for answer in (1, 2, 3, 99)}
    assert [rows[3][1, c] for c in range(3)] == ["1", "2", "3"]
    assert [rows[2][1, c] for c in range(3)] == ["1", "2", "2"]
    assert set(rows[1].values()) == {"1"} and not rows[99]


def test_the_route_goes_round_a_belt():
    picture, args = assignment_1.EXERCISES[0].picture, ([".<.", "..."], (0, 0), (0, 2))
    assert picture(args, 4).paths == [([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)], "route")]
    assert not picture(args, 2).paths


@pytest.mark.parametrize(("start", "rests", "steps"), [((0, 0), 0, "→ ← → → →"), ((0, 1), 3, None)])
def test_the_walk_meets_the_gate_when_it_is_open(start, rests, steps):
    board = assignment_2.EXERCISES[1].picture((["..4."], start, (0, 3), rests), 5)
    ((walk, _),) = board.paths
    assert (walk[0], walk[4:]) == (start, [(0, 2), (0, 3)]) and (0, 2) not in walk[:4]
    assert board.row_notes[0] == steps if steps else "rest" in board.row_notes[0]


def test_a_tie_with_the_fire_is_shown_on_separate_squares():
    board = check("outrun_fire", lambda *args: escape_moves(*args, head_start=1)).scene.boards[0]
    assert len({square for square, _ in board.marks}) == 3
