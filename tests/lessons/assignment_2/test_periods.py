"""The gates repeat every 12 ticks. A search that counts ticks by another period fails, wherever it can be wrong."""

import pytest

from gridcourse.practice import catalogue
from tests.lessons.answer_kit import define, edit, verdict_on
from tests.lessons.assignment_2.answers import QUEUE
from tests.lessons.mutation import counterexample

# With no rests, these periods are right too. She is on any one square only at even ticks, or only at odd ones, so
# such a search confuses two arrivals only if they are 18 or more ticks apart, and a multiple of 6. Gates 2 and 3 are
# the same for both. The earlier walker can then always step to and fro for 6 ticks before the next gate 4, after
# which every gate is the same for both, and she is still ahead.
RIGHT_PERIODS = {"gate_ticks": [9, 12, 15, 18, 21, 24, 27, 30], "gate_ticks_with_rests": [12, 24]}


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT_PERIODS)
def test_only_the_right_periods_pass(name):
    exercise = catalogue.find(name)
    cases = [*exercise.small_cases(), *exercise.big_cases()]
    answers = {period: define(name, edit(QUEUE, "% 12", f"% {period}")) for period in range(1, 31)}
    passing = [period for period, answer in answers.items() if not counterexample(name, answer, cases)]
    assert passing == RIGHT_PERIODS[name]


@pytest.mark.slow
@pytest.mark.parametrize("period", [9, 18])
def test_a_wrong_period_is_not_taken_for_forgotten_rests(period):
    """Both mistakes lose the walker of TWO_WAYS, whichever way round it is turned."""
    name = "gate_ticks_with_rests"
    verdict = verdict_on(name, define(name, edit(QUEUE, "% 12", f"% {period}")))
    assert verdict.status == "wrong" and verdict.mistake in (None, "cycle-too-short")
