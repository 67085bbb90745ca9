"""No small number can stand for infinity, or cap a search's steps, unless the stated limits make it safe."""

import ast
from numbers import Real

import pytest

from gridcourse.checker.spec.exercise import Exercise
from tests.lessons.mutation import right_answers

# An exercise searches or optimises if a right answer uses one of these. Then some input needs an answer over 9,999.
SEARCHING = {"min", "max", "deque", "heappop", "relax", "fewest_moves", "cheapest_path"}
# For these exercises the number is another, or their answers use none of those names.
MUST_EXCEED = {
    "knight_waves": 9999,
    # Their prices allow larger answers at no cost in time.
    **dict.fromkeys(["toll_table", "least_toll", "within_budget", "patch_road", "ring_of_stages"], 10**9),
    **dict.fromkeys(["beam_step", "cut_beam", "judge_in_turn", "cheapest_paint", "cheapest_crew"], 10**9),
    **dict.fromkeys(["optimal_cost", "cost_with_beam", "floating_bound", "plan_pours"], 10**6),
    "equal_shares": 10**5,
    # Within the limits that their notebooks state, no input is known to reach the next row of nines.
    **dict.fromkeys(["ice_route", "richest_route", "belt_moves", "dock_distances"], 999),
    **dict.fromkeys(["gate_ticks", "gate_ticks_with_rests"], 999),
    **dict.fromkeys(["two_baskets", "dodgems", "two_ended_cost"], 99),
    **dict.fromkeys(["lights_out", "taxis_first", "misty_tiles", "dripping_tiles"], 9),
    # A count, a formula, or a maximum for which choosing nothing is allowed, has no use for infinity.
    **dict.fromkeys(["count_islands", "largest_each_day", "fill_jobs", "most_dominoes", "diagonal_guess"], 999),
    **dict.fromkeys(["shed_capacity", "most_tiles", "nearest_guess"], 99),
}
# Their answers do not show how far the search went, or what it paid.
NOT_A_MEASURE = {"mine_counts", "squares_at_risk", "nearest_exits", "finish_loading", "best_width", "greedy_wall"}
NOT_A_MEASURE |= {"gather_coins", "round_windows", "place_knights", "two_ended_layout"}


def largest(answer):
    """The largest number in an answer, or the length of its longest list."""
    if isinstance(answer, dict):
        answer = list(answer.values())
    if isinstance(answer, list | tuple):
        return max([len(answer), *map(largest, answer)])
    return answer if isinstance(answer, Real) else 0


def searches(folder, name):
    nodes = (node for source in right_answers(folder, name) for node in ast.walk(ast.parse(source)))
    return any(isinstance(node, ast.Name) and node.id in SEARCHING for node in nodes)


@pytest.mark.sweep(0.25)
def test_some_answer_is_large(book, name):
    exercise, number = book.exercises[name], MUST_EXCEED.get(name, 9999)
    is_measure = isinstance(exercise, Exercise) and name not in NOT_A_MEASURE
    if not is_measure or not (name in MUST_EXCEED or searches(book.folder, name)):
        pytest.skip("its answer is no distance or cost")
    cases = [*exercise.big_cases(), *([exercise.case(exercise.large())] if exercise.large else [])]
    advice = f"Add to `hard=` an input whose answer is over {number:,}, or list `{name}` in this file with the reason."
    assert any(largest(case.expected) > number for case in cases), advice
