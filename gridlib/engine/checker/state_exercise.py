"""Choose the state: judge a function that says what to remember of a history.

A state is enough if any two histories that it treats as one have the same futures: the same moves allowed,
at the same prices, finishing at the same point.
"""

import copy
from collections import Counter, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeAlias

from gridlib.engine.checker.arguments import Function
from gridlib.engine.checker.exercise import Task
from gridlib.engine.checker.judging import not_attempted, what_happened
from gridlib.engine.checker.running import Run, run
from gridlib.engine.checker.trials import plain
from gridlib.engine.checker.verdict import Verdict, brief, indented
from gridlib.engine.pictures.parts import Board
from gridlib.engine.pictures.scene import Scene
from gridlib.search import breadth_first, path_to

History: TypeAlias = list[Any]
Confusion: TypeAlias = tuple[History, History, Any, History, str]

HISTORIES_A_STATE, LINES_A_HISTORY = 10, 1500


@dataclass(frozen=True, kw_only=True)
class Game:
    """One small puzzle, told with its true state. The learner's function gets `(*args, history)`."""

    args: tuple[Any, ...]
    start: Hashable
    moves: Callable[[Any], Mapping[Any, tuple[Any, float]]]  # state -> {move: (next state, price)}
    picture: Callable[[History, History], Board]  # (history, future)
    opening: Sequence[Any] = ()  # what every history begins with
    finished: Callable[[Any], bool] = lambda state: False
    stage: Callable[[Any], Hashable] = lambda state: None  # a DP compares only histories of one stage


@dataclass(frozen=True, kw_only=True)
class StateExercise(Task):
    games: Sequence[Game]  # smallest first


def judge_state(exercise: StateExercise, function: Function) -> Verdict:
    histories = [_histories(game) for game in exercise.games]
    runs = _remember_all(exercise, function, histories)
    if isinstance(runs[0].error, NotImplementedError):
        return not_attempted(exercise.name)
    if not runs[-1].finished:
        failed = indented(f"history = {histories[len(runs) - 1][len(runs[-1].value)][0]}")
        return Verdict("wrong", "\n\n".join(["Not yet. Your function failed on:", failed, *what_happened(runs[-1])]))
    if all(key is None for result in runs for _, key in result.value):
        words = "Not yet. Your function gives back `None` for every history. It needs to `return` the state."
        return Verdict("wrong", words, "missing-return")
    if _remember_all(exercise, function, histories[:1])[0].value != runs[0].value:
        words = (
            "Not yet. Asked twice about one history, your function gives two states that are not equal, so a search "
            "could never tell that it had been there before. Build the state from numbers, strings, tuples and sets."
        )
        return Verdict("wrong", words, "state-never-equal")
    for game, told, result in zip(exercise.games, histories, runs):
        if confusion := _confusion(game, told, result.value):
            sorting = _sorting(runs)
            for mistake in exercise.mistakes:
                if any(_sorting(_remember_all(exercise, model, histories)) == sorting for model in mistake.like):
                    return _confused(game, confusion, mistake.advice, mistake.id)
            return _confused(game, confusion, "Your state remembers too little.", None)
    return _passed(exercise, histories, runs)


def _passed(exercise: StateExercise, histories: list[Any], runs: list[Run]) -> Verdict:
    model = _remember_all(exercise, exercise.reference, histories)
    yours, ours = (sum(len(set(result.value)) for result in each) for each in (runs, model))
    words = (
        f"Passed. Among {sum(map(len, histories)):,} histories, any two that `{exercise.name}` treats as one have "
        f"the same futures. It makes {yours:,} states of them, and the reference makes {ours:,}."
    )
    if yours <= ours:
        return Verdict("passed", words)
    one, other = next(
        (told[first][0], told[i][0])
        for told, keys, firsts in zip(histories, _sorting(runs), _sorting(model))
        for i, first in enumerate(firsts)
        if keys[i] != keys[first]
    )
    waste = "Yours keeps something that the future does not need. It tells these apart, and their futures are the same:"
    return Verdict("passed", "\n\n".join([words, waste, indented(f"A = {one}\nB = {other}")]))


def _histories(game: Game) -> list[tuple[History, Any]]:
    """The shortest few histories that lead to each true state, with that state."""
    found, queue = [], deque([(list(game.opening), game.start)])
    seen: Counter[Hashable] = Counter()
    while queue:
        history, state = queue.popleft()
        found.append((history, state))
        for move, (after, _) in ({} if game.finished(state) else game.moves(state)).items():
            seen[after] += 1
            if seen[after] <= HISTORIES_A_STATE:
                queue.append(([*history, move], after))
    return found


def _remember_all(exercise: StateExercise, function: Function, histories: list[Any]) -> list[Run]:
    """For each game, a run whose value lists each history's (stage, state). It ends at a run that fails."""
    runs: list[Run] = []
    for game, told in zip(exercise.games, histories):
        inputs = [(*copy.deepcopy(game.args), list(history)) for history, _ in told]
        keys: list[Any] = []
        result = run(_call_on_each, (function, inputs, keys), LINES_A_HISTORY * len(told))
        result.value = [(game.stage(state), _frozen(key)) for (_, state), key in zip(told, keys)]
        runs.append(result)
        if not result.finished:
            break
    return runs


def _call_on_each(function: Function, inputs: list[Any], keys: list[Any]) -> None:
    """`keys` outlasts a failure, so its length says which history failed."""
    for args in inputs:
        key = function(*args)
        keys.append(list(key) if hasattr(key, "__next__") else key)


def _frozen(value: Any, depth: int = 20) -> Hashable:
    """Lists, sets and dicts as things that can be dictionary keys, so that any of them will do as a state."""
    value = plain(value, 1)
    if depth and isinstance(value, list | set | dict):
        items = [_frozen(item, depth - 1) for item in (value.items() if isinstance(value, dict) else value)]
        return tuple(items) if isinstance(value, list) else frozenset(items)
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value


def _sorting(runs: list[Run]) -> list[list[int]]:
    """Which histories are treated as one, whatever the states are called."""
    firsts: list[dict[Hashable, int]] = [{} for _ in runs]
    return [[first.setdefault(key, i) for i, key in enumerate(each.value)] for first, each in zip(firsts, runs)]


def _confusion(game: Game, told: list[tuple[History, Any]], keys: list[Any]) -> Confusion | None:
    """(one history, another, their shared state, a future, how it differs), if there are two such."""
    first: dict[Hashable, tuple[History, Any]] = {}
    difference = cache(partial(_difference, game))
    fallback = None
    for (history, state), key in zip(told, keys):
        other, other_state = first.setdefault(key, (history, state))
        # Two ways that part and meet again make a clearer picture than one way with a detour on its end.
        detour = history[: len(other)] == other
        if state != other_state and not (detour and fallback) and (found := difference(other_state, state)):
            fallback = other, history, key[1], *found
            if not detour:
                break
    return fallback


def _difference(game: Game, one: Any, other: Any) -> tuple[History, str] | None:
    """The shortest future that tells two true states apart: a breadth-first search over pairs of them."""

    def together(node: tuple[Any, Any, Any]) -> list[tuple[Any, Any, Any]]:
        if game.finished(node[0]) or node[0] == node[1]:
            return []
        theirs = game.moves(node[1])
        return [(after, theirs[move][0], move) for move, (after, _) in game.moves(node[0]).items()]

    parents: dict[Any, Any] = {}
    for wave in breadth_first([(one, other, None)], together):
        parents |= wave
        for node in wave:
            future = [move for _, _, move in path_to(node, parents)[1:]]
            if game.finished(node[0]) != game.finished(node[1]):
                return future, f"only history {'A' if game.finished(node[0]) else 'B'} has finished the puzzle"
            a, b = ({} if game.finished(state) else game.moves(state) for state in node[:2])
            for move in [*a, *b]:
                if (move in a) != (move in b):
                    return [*future, move], f"the last move is allowed only after history {'A' if move in a else 'B'}"
                if a[move][1] != b[move][1]:
                    return [*future, move], f"the last move costs {a[move][1]} after A and {b[move][1]} after B"
    return None


def _confused(game: Game, confusion: Confusion, advice: str, mistake: str | None) -> Verdict:
    one, other, key, future, how = confusion
    boards = [game.picture(history, future) for history in (one, other)]
    boards[0].title, boards[1].title = "History A", "History B"
    paragraphs = [
        f"Not yet. {advice}",
        f"It gives the same state, `{brief(key)}`, for these two histories:",
        indented(f"A = {one}\nB = {other}"),
        f"Yet their futures differ. Go on with `{future}`, and {how}." if future else f"Yet {how}.",
    ]
    legend = {"route": "history", "other route": "future"} if boards[0].paths else {}
    scene = Scene(f"Two histories with one state and different futures: {how}.", boards, legend=legend)
    return Verdict("wrong", "\n\n".join(paragraphs), mistake, scene)
