import pytest

import gridlib
from gridlib import draw, explore
from tests.lessons.sweeping import sweep

FORK = ["S#..#G", "...###"]


def test_every_setting_ends_on_the_true_answer_or_owns_up():
    def check(mine):
        route = gridlib.through_walls(mine.grid, mine.start, mine.goal, mine.breaks)
        boards = mine.scene.boards
        shown = {board.labels[mine.goal] for board in boards if mine.goal in board.labels}
        assert len(boards) == mine.breaks + 1 and bool(mine.scene.banner) == (not shown)
        assert (shown != ({str(route.cost)} if route else set())) == ("wrong" in mine.scene.description)
        if mine.controls["marking"].value == "states":
            table = gridlib.distances(mine.grid, mine.start)
            assert "wrong" not in mine.scene.description
            assert all(label == str(table[square]) for square, label in boards[0].labels.items())

    sweep(explore.through_walls(), check)


def test_marking_squares_turns_away_the_miner_who_could_get_through():
    mine = explore.through_walls(FORK, breaks=1)
    assert "reached in 7 moves, with 1 break used" in mine.scene.description
    assert mine.scene.boards[1].tips[0, 4] == "state (0, 4, 1), distance 6, parent (0, 3, 0)"
    mine.set(marking="squares")
    assert mine.scene.banner and mine.scene.description.endswith("it can be done in 7.")
    assert any(role == "lost" for _, role in mine.scene.boards[0].marks)
    mine.set(step=1)
    assert mine.scene.panels[0].rows == [("(0, 1, 1)",), ("(1, 0, 0)",)]


def test_a_break_is_drawn_half_on_each_layer():
    boards = draw.layers([".#"], path=[(0, 0, 0), (0, 1, 1)]).boards
    assert [board.paths[0][0] for board in boards] == [[(0, 0), (0, 0.5)], [(0, 0.5), (0, 1)]]
    assert [board.fills[0, 1] for board in boards] == ["wall", "broken"]


@pytest.mark.parametrize("state", [(0, 0), (0, 6, 0), (0, 0, -1), (0, 0, 99)])
def test_a_bad_state_is_refused(state):
    with pytest.raises(gridlib.InputError):
        draw.layers(FORK, {state: 0})


def test_too_many_breaks_are_refused():
    with pytest.raises(gridlib.InputError, match="from 0 to 5"):
        explore.through_walls(FORK, breaks=6)
