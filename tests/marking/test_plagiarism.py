"""`python -m tests.marking.test_plagiarism` records the model answers' fingerprints again."""

import json
from itertools import permutations

import pytest

from gridcourse.checker.run.program import Program
from gridcourse.marking import plagiarism
from gridcourse.practice import catalogue
from gridcourse.practice.worked_answer import source_of
from tests.lessons.answer_kit import define, edit, proof_answers
from tests.lessons.assignment_1.answers import BELT_MOVES, DOCK_DISTANCES

BRUTE = edit(source_of(catalogue.find("misty_tiles").reference), "_fullest", "mine", "safe", "rest_of_them")
HONEST = """
def dock_distances(grid, docks):
    table, layer, moves = {}, set(docks), 0
    while layer:
        table |= dict.fromkeys(layer, moves)
        layer, moves = {before for square in layer for before in leading_to(grid, square)} - table.keys(), moves + 1
    return [[table.get((r, c), -1) for c in range(len(row))] for r, row in enumerate(grid)]
"""
FROM_THE_LESSON = """
def dock_distances(grid, docks):
    distance = dict.fromkeys(docks, 0)
    queue = deque(docks)
    while queue:
        square = queue.popleft()
        for neighbour in neighbours(grid, square):
            if neighbour not in distance and TEST:
                distance[neighbour] = distance[square] + 1
                queue.append(neighbour)
    return [[distance.get((r, c), -1) for c in range(len(grid[0]))] for r in range(len(grid))]
"""


def statements(name, source):
    return plagiarism.fingerprint(piece.text for piece in Program(define(name, source)).pieces)


def flags(name, source):
    return plagiarism.copied_from_the_course(catalogue.find(name), statements(name, source))


def model_answers():
    right = [proof_answers(folder)[0] for folder in catalogue.folders() if folder.startswith("assignment")]
    return {name: [statements(name, source) for source in each[name]] for each in right for name in each}


def test_the_installed_fingerprints_are_those_of_the_model_answers():
    assert json.loads(plagiarism.MODEL_ANSWERS.read_bytes()) == model_answers(), __doc__
    assert all(plagiarism.is_copy(worked, worked) for worked, *_ in model_answers().values())  # none is too short


def test_a_pasted_reference_or_model_answer_is_flagged_and_an_honest_answer_is_not():
    assert flags("misty_tiles", BRUTE) == [plagiarism.HOLDS_THE_REFERENCE]
    assert flags("belt_moves", BELT_MOVES) == [plagiarism.HOLDS_A_MODEL_ANSWER]
    assert flags("dock_distances", HONEST) == []


@pytest.mark.parametrize(
    "disguise",
    [
        ("table", "sum", "BELTS", "WAYS", "docks):", 'docks: list) -> list:\n    """Mine."""\n'),
        ("    queue = deque", "    unused = 0\n    queue: deque = deque"),
        ("        for a, b in", "        assert r >= 0\n        if not grid:\n            pass\n        for a, b in"),
        ("    return table", "    try:\n        return table\n    finally:\n        del queue"),
    ],
)
def test_neither_names_nor_added_statements_hide_a_copy(disguise):
    assert flags("dock_distances", edit(DOCK_DISTANCES, *disguise)) == [plagiarism.HOLDS_A_MODEL_ANSWER]


@pytest.mark.parametrize("name", ["dock_distances", "gate_ticks", "misty_tiles", "dripping_tiles", "two_ended_cost"])
def test_no_one_rewritten_statement_hides_a_copy(name):
    original = json.loads(plagiarism.MODEL_ANSWERS.read_bytes())[name][0]
    for rewritten in original:
        assert plagiarism.is_copy({each: size for each, size in original.items() if each != rewritten}, original)


def test_a_few_small_edits_do_not_hide_a_copy():
    edits = (
        "while queue",
        "while len(queue) > 0",
        "deque(docks)",
        "deque(list(docks))",
        "append((a, b))",
        "extend([(a, b)])",
    )
    assert flags("dock_distances", edit(DOCK_DISTANCES, *edits)) == [plagiarism.HOLDS_A_MODEL_ANSWER]


def test_students_who_adapt_the_same_lesson_are_not_flagged():
    """Each has changed only the test in lesson 04's search, and they end with the same line."""
    tests = ["leads_to(grid, neighbour, square)", "square in onward(grid, neighbour)"]
    sources = [edit(FROM_THE_LESSON, "TEST", test) for test in tests]
    assert [flags("dock_distances", source) for source in sources] == [[], []]
    assert not any(plagiarism.is_copy(*pair) for pair in permutations(statements("dock_distances", s) for s in sources))


def test_model_answers_that_were_written_apart_are_not_flagged():
    models = json.loads(plagiarism.MODEL_ANSWERS.read_bytes())
    alike = {name for name in models if any(plagiarism.is_copy(*pair) for pair in permutations(models[name], 2))}
    assert alike == {"two_ended_layout"}  # whose second answer is the first with two numbers changed


def test_short_answers_are_not_compared():
    short = statements("dock_distances", "def dock_distances(grid, docks):\n    return [[0] * len(r) for r in grid]")
    assert short and not plagiarism.is_copy(short, short)


def test_only_code_names_the_checker():
    assert plagiarism.names_the_checker("from gridcourse.checker import suite")
    assert plagiarism.names_the_checker("%time __import__('gridcourse.lessons')")
    assert not plagiarism.names_the_checker("# I did not look in gridcourse\nmy_gridcourse = 1")


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(prints)}" for name, prints in model_answers().items())
    plagiarism.MODEL_ANSWERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
