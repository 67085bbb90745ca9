"""A search for the fewest moves or the least cost, with a beam put in its place, is wrong on some input.

The beams for the dynamic programmes are among their lessons' proof answers.
"""

import pytest

from gridcourse.practice import catalogue
from gridlib import search
from tests.lessons.answer_kit import define
from tests.lessons.mutation import counterexample, right_answers

WIDTHS = (3, 12, 50)

# For the exercises in which no right answer calls one of gridlib's searches.
OTHER_ANSWERS = """
from gridlib.moves import FOUR, neighbours
from gridlib.search import breadth_first, cheapest_path, fewest_moves

def through_walls(grid, start, goal, breaks):
    def onward(state):
        steps = [((r, c), state[1] + (grid[r][c] == "#")) for r, c in neighbours(grid, state[0], blocked="")]
        return [(square, used) for square, used in steps if used <= breaks]
    return len(fewest_moves((start, 0), onward, lambda state: state[0] == goal) or []) - 1

def moves_to_goal(grid, start, goal):
    return through_walls(grid, start, goal, 0)

def outrun_fire(grid, start, goal, fires, pace):
    levels = breadth_first(fires, lambda square: neighbours(grid, square))
    catches = {square: pace * moves for moves, level in enumerate(levels) for square in level}
    time = {start: 0}
    def onward(square):
        safe = [near for near in neighbours(grid, square) if time[square] + 1 < catches.get(near, float("inf"))]
        time.update({near: time[square] + 1 for near in safe if near not in time})
        return safe
    return -1 if start in fires else len(fewest_moves(start, onward, goal.__eq__) or []) - 1

def ice_route(grid, start, goal):
    def slide(square, move):
        while ahead := neighbours(grid, square, [move]):
            square = ahead[0]
        return square
    return fewest_moves(start, lambda square: [slide(square, move) for move in FOUR], goal.__eq__)

def least_toll(roads, start, goal):
    return (cheapest_path(start, lambda place: roads[place].items(), lambda place: place == goal) or (None, -1))[1]

def fewest_strokes(grid, start, goal):
    def paddles(square):
        (r, c), current = square, dict(zip("^>v<", FOUR)).get(grid[square[0]][square[1]])
        return [((nr, nc), int(current != (nr - r, nc - c))) for nr, nc in neighbours(grid, square)]
    return (cheapest_path(start, paddles, goal.__eq__) or (None, -1))[1]
"""


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def to_the_goal(state, grid, start, goal, *rest):
    return apart(state if isinstance(state[0], int) else state[0], goal)


def to_the_letter_g(state, text):
    rows = text.split()[2:]
    return next(apart(state, (r, row.index("G"))) for r, row in enumerate(rows) if "G" in row)


# The estimate that a learner would add to the cost so far, from a state and the exercise's arguments.
ESTIMATES = {
    **dict.fromkeys(["moves_to_goal", "ice_route", "outrun_fire", "belt_moves", "pull_or_not"], to_the_goal),
    **dict.fromkeys(["through_walls", "with_refills", "brittle_keys"], to_the_goal),
    **dict.fromkeys(["cross_the_moor", "fewest_strokes", "roll_die"], to_the_goal),
    **dict.fromkeys(["gate_ticks", "gate_ticks_with_rests"], to_the_goal),
    "least_toll": lambda place, *args: 0,
    "hop_step_jump": to_the_letter_g,
    "night_round": lambda state, *args: -state[1].bit_count(),
    "dodgems": lambda cars, *args: apart(*cars),
    "taxis_first": lambda state, park: sum(r for r, _ in state[1]),
}


def with_a_beam(name, source, width, estimate):
    """The function that the source defines, with a beam search wherever it calls an exact one."""

    def pruned(*args):
        def rank(state, cost):
            return cost + estimate(state, *args)

        def cheapest_path(start, moves, is_goal):
            return search.beam_search(start, moves, is_goal, width, rank)

        def fewest_moves(start, onward, is_goal):
            found = cheapest_path(start, lambda state: [(after, 1) for after in onward(state)], is_goal)
            return found and found[0]

        function.__globals__.update(cheapest_path=cheapest_path, fewest_moves=fewest_moves)
        return function(*args)

    function = define(name, source)
    return pruned


@pytest.mark.sweep(0.25)
@pytest.mark.parametrize("name", ESTIMATES)
def test_a_beam_gives_a_wrong_answer(name, monkeypatch):
    monkeypatch.setattr(search, "LOOK_ON", 1)  # no cost is negative here
    exercise = catalogue.find(name)
    sources = right_answers(exercise.reference.__module__.split(".")[2], name)
    source = next((each for each in sources if "fewest_moves(" in each or "cheapest_path(" in each), OTHER_ANSWERS)
    cases = sorted([exercise.case(exercise.large()), *exercise.big_cases()], key=lambda case: len(case.packed))
    assert not counterexample(name, define(name, source), cases), "It must be right until it is pruned."
    for width in WIDTHS:
        for rank, estimate in {"cost": lambda *args: 0, "cost and estimate": ESTIMATES[name]}.items():
            beam = with_a_beam(name, source, width, estimate)
            assert counterexample(name, beam, cases), f"A beam of {width} by {rank} passes. Add to `hard=`."
