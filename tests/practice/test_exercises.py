"""Every exercise, against the answers in answers/.

A file there has RIGHT = {exercise: [source, ...]} and WRONG = {(exercise, mistake): [source, ...]}.
"""

import importlib
from pathlib import Path

import pytest

from gridlib.practice import catalogue, check, hint, solution
from gridlib.practice.worked import source_of
from tests.practice.answer_kit import define

PARTS = [part for part in catalogue.PARTS if catalogue.exercises_of(part)]
EXERCISES = [pytest.param(each, id=f"{part}-{each.name}") for part in PARTS for each in catalogue.exercises_of(part)]
ANSWERS = {
    path.stem: importlib.import_module(f"tests.practice.answers.{path.stem}")
    for path in sorted(Path(__file__).with_name("answers").glob("*_*.py"))
}
RIGHT = [
    pytest.param(name, source, id=f"{part}-{name}-{i}")
    for part, module in ANSWERS.items()
    for name, sources in module.RIGHT.items()
    for i, source in enumerate(sources)
]
WRONG = [
    pytest.param(name, mistake, source, id=f"{part}-{name}-{mistake}-{i}")
    for part, module in ANSWERS.items()
    for (name, mistake), sources in module.WRONG.items()
    for i, source in enumerate(sources)
]


@pytest.mark.parametrize(("name", "source"), RIGHT)
def test_right_answers_pass(name, source):
    verdict = check(name, define(name, source))
    assert verdict, verdict.message


@pytest.mark.parametrize(("name", "mistake", "source"), WRONG)
def test_wrong_answers_get_their_name(name, mistake, source):
    verdict = check(name, define(name, source))
    assert (verdict.status, verdict.mistake) == ("wrong", mistake), verdict.message
    assert "Not yet" in verdict._repr_html_()


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_solution_passes_as_shown(exercise):
    if exercise.explanation:
        source = source_of(exercise.reference)
        assert source.splitlines()[-1] in solution(exercise.name).text
        verdict = check(exercise.name, define(exercise.name, source))
        assert verdict, verdict.message
    else:
        assert "def " not in solution(exercise.name).text


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_exercise_has_hints_and_a_second_answer(exercise):
    assert len(exercise.hints) >= 2
    assert exercise.hints[0] in hint(exercise.name).text
    assert any(case.values[0] == exercise.name for case in RIGHT)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_mistake_is_shown_in_two_spellings(exercise):
    for mistake in exercise.mistakes:
        assert len({case.values[2] for case in WRONG if case.values[1] == mistake.id}) >= 2, mistake.id


@pytest.mark.parametrize("exercise", EXERCISES)
def test_nonsense_is_wrong_and_gets_no_crash(exercise):
    for nonsense in ["what?", [[[]]], {"a": 1}, 0.5]:
        assert check(exercise.name, lambda *args, answer=nonsense: answer).status == "wrong"


def test_names_are_unique():
    assert len(catalogue.everything()) == len(EXERCISES)
