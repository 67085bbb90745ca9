"""The checker's verdict on every proof answer."""

import pytest

from gridcourse.checker.spec.exercise import Exercise
from gridcourse.checker.suite import LEAST_FAILURES, SMALL_LINES, Suite
from gridlib.practice import check
from tests.lessons.answer_kit import define, proof_answers, verdict_on


@pytest.mark.sweep(0.25)
def test_right_answers_pass(book, name):
    for source in proof_answers(book.folder)[0][name]:
        verdict = verdict_on(name, define(name, source), here=True)
        assert verdict, f"{source}\n{verdict.message}"


@pytest.mark.sweep(0.08)
def test_wrong_answers_get_their_own_name_or_none(book, name):
    """A key names what is truly wrong. If the exercise has a Mistake of that name, the verdict gives it or a line."""
    own = {mistake.id for mistake in book.exercises[name].mistakes}
    wrong = [(key[1], s) for key, sources in proof_answers(book.folder)[1].items() if key[0] == name for s in sources]
    for mistake, source in wrong:
        verdict = check(name, define(name, source))
        may_go_unnamed = mistake not in own or verdict.line
        allowed = {mistake, *[None] * bool(may_go_unnamed)}
        assert verdict.status == "wrong" and verdict.mistake in allowed, f"{source}\n{verdict.message}"
        assert "Not yet" in verdict._repr_html_()


@pytest.mark.sweep(0.05)
def test_nonsense_is_wrong_and_gets_no_crash(book, name):
    for nonsense in ["what?", [[[]]], {"a": 1}, 0.5]:
        verdict = verdict_on(name, lambda *args, answer=nonsense: answer, here=True)
        assert verdict.status == "wrong" and verdict._repr_html_()


@pytest.mark.sweep(0.05)
def test_each_model_of_a_mistake_fails_on_enough_puzzles_to_be_named(book, name):
    if not isinstance(exercise := book.exercises[name], Exercise):
        pytest.skip("a state is judged on all its histories")
    suite = Suite(exercise)
    for mistake in exercise.mistakes:
        for model in mistake.like:
            trials = suite.trials(lambda model=model: model, suite.small(), SMALL_LINES)
            puzzles = set()
            for trial in (trial for trial in trials if trial.kind == "wrong"):
                if len(puzzles := puzzles | {trial.puzzle}) == LEAST_FAILURES:
                    break
            assert len(puzzles) == LEAST_FAILURES, f"{mistake.id} needs more traps"
