"""The searches over states against brute force, on small random graphs with costs and heuristics of every sign."""

from math import inf
from random import Random

import pytest

from gridlib import InputError
from gridlib.search import beam_search, cheapest_path, fewest_moves


def graphs(lowest):
    chance = Random(lowest)
    for _ in range(600):
        size = chance.randint(2, 7)
        roads = {a: [(b, chance.randint(lowest, 9)) for b in range(size) if chance.random() < 0.3] for a in range(size)}
        yield chance, roads, {a for a in range(1, size) if chance.random() < 0.3}


def by_brute_force(roads, goals, start):
    """(The least cost over all simple paths, whether one can close a cycle of negative cost)."""
    least, gains, paths = inf, False, [{start: 0}]
    for path in paths:
        here = next(reversed(path))
        if here in goals:
            least = min(least, path[here])
            continue
        for there, price in roads[here]:
            gains |= path[here] + price < path.get(there, -inf)
            paths += [path | {there: path[here] + price}] * (there not in path)
    return least, gains


def cost_of(found, roads):
    path, cost = found or ([], inf)
    assert not path or cost == sum(dict(roads[a])[b] for a, b in zip(path, path[1:]))
    return cost


def test_a_beam_with_no_width_is_exact_or_refuses_a_gaining_cycle():
    refused = 0
    for _, roads, goals in graphs(-5):
        least, gains = by_brute_force(roads, goals, 0)
        if gains:
            refused += 1
            with pytest.raises(InputError, match="negative cost"):
                beam_search(0, roads.get, goals.__contains__, None)
        else:
            assert cost_of(beam_search(0, roads.get, goals.__contains__, None), roads) == least
    assert 50 < refused < 400


def test_a_gain_that_comes_after_the_first_goal_is_found():
    roads = {"s": [("g1", 1), ("a", 2)], "a": [("b", 3)], "b": [("g2", -100)]}
    assert beam_search("s", roads.get, lambda state: state[0] == "g", None) == (["s", "a", "b", "g2"], -95)


def test_a_reward_at_the_end_of_a_large_table_beats_giving_up():
    def moves(state):
        row, total = state
        return [("end", -total)] if row == 250 else [("end", 0), ((row + 1, total), 0), ((row + 1, total + 2), 1)]

    assert beam_search((0, 0), moves, lambda state: state == "end", None)[1] == -250


def test_a_beam_ends_although_the_states_do_not(monkeypatch):
    monkeypatch.setattr("gridlib.search.LOOK_ON", 2000)
    problem = 1, lambda n: [(n + 1, 1), (n * 2, 3)], lambda n: n == 8
    assert beam_search(*problem, 50)[1] == 6
    with pytest.warns(UserWarning, match="states still left.*cheapest_path"):
        assert beam_search(*problem, None)[1] == 6


def test_a_star_is_exact_with_any_heuristic_that_is_never_too_high():
    for chance, roads, goals in graphs(0):
        left = {state: by_brute_force(roads, goals, state)[0] for state in roads}
        guesses = {state: min(left[state], 30) - chance.choice([0, 0, 3, 20]) for state in roads}
        assert cost_of(cheapest_path(0, roads.get, goals.__contains__, guesses.get), roads) == left[0]


def test_dijkstra_refuses_a_negative_cost():
    with pytest.raises(InputError, match="costs -1.*beam_search"):
        cheapest_path(0, lambda n: [(n + 1, -1)], lambda n: n == 2)


def test_rounding_does_not_make_a_cycle_negative():
    chance = Random(0)
    for _ in range(100):
        h = [round(chance.uniform(0, 9), 1) for _ in range(6)]
        roads = {a: [(b, h[b] - h[a]) for b in (a - 1, a + 1) if 0 <= b < 6] for a in range(6)}
        assert beam_search(0, roads.get, (5).__eq__, None) == ([*range(6)], pytest.approx(h[5] - h[0]))
    with pytest.raises(InputError, match="negative cost"):
        beam_search(0, {0: [(1, 0.3)], 1: [(0, -0.3 - 1e-12)]}.get, (5).__eq__, None)


@pytest.mark.parametrize("price", [-inf, float("nan")])
def test_a_beam_refuses_a_cost_that_cannot_be_compared(price):
    with pytest.raises(InputError, match="finite cost"):
        beam_search(0, lambda n: [(1, price)], (1).__eq__, None)


def test_a_narrow_beam_does_not_follow_growing_states_far_past_the_goal():
    def moves(history):
        assert len(history) < 2000
        return [(history + "a", 1), (history + "b", 2)]

    assert beam_search("", moves, "ab".__eq__, 1) == (["", "a", "ab"], 3)


def test_none_is_a_state_like_any_other():
    onward = {"a": None, None: "z"}
    for start, path in ("a", ["a", None, "z"]), (None, [None, "z"]):
        assert fewest_moves(start, lambda state: [onward[state]], lambda state: state == "z") == path
        assert cheapest_path(start, lambda state: [(onward[state], 1)], lambda state: state == "z")[0] == path
