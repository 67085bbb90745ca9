"""The checker's verdict on every proof answer."""

import pytest

from gridlib.practice import check
from tests.lessons.answer_kit import define, proof_answers


def test_right_answers_pass(book, name):
    for source in proof_answers(book.folder)[0][name]:
        verdict = check(name, define(name, source))
        assert verdict, f"{source}\n{verdict.message}"


@pytest.mark.slow
def test_wrong_answers_get_their_name(book, name):
    wrong = [(key[1], s) for key, sources in proof_answers(book.folder)[1].items() if key[0] == name for s in sources]
    for mistake, source in wrong:
        verdict = check(name, define(name, source))
        assert (verdict.status, verdict.mistake) == ("wrong", mistake), f"{source}\n{verdict.message}"
        assert "Not yet" in verdict._repr_html_()


def test_nonsense_is_wrong_and_gets_no_crash(book, name):
    for nonsense in ["what?", [[[]]], {"a": 1}, 0.5]:
        assert check(name, lambda *args, answer=nonsense: answer).status == "wrong"
