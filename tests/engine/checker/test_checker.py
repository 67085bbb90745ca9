"""The checker itself: its limits, its messages, and watching."""

import threading
import tracemalloc

import pytest

from gridlib import InputError
from gridlib.engine.checker import running
from gridlib.practice import check, hint, scoreboard, watch
from tests.lessons.answer_kit import define, edit
from tests.lessons.l02_fewest_moves.answers import ON_LEAVING, RECURSIVE, TABLE, WAVES


def body(*lines):
    return define("distances", "def distances(grid, start):\n" + "\n".join(f"    {line}" for line in lines))


@pytest.mark.parametrize("line", ["...", "pass", '"""To do."""', "raise NotImplementedError"])
def test_an_empty_function_is_not_attempted(line):
    verdict = check("distances", body(line))
    assert (verdict.status, verdict.mistake, bool(verdict)) == ("not attempted", None, False)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["while True: pass"], "was stopped"),
        (["while True:", "    try: start = start", "    except: pass"], "was stopped"),
        (["queue = [start] * 1000", "while queue: queue += queue"], "memory"),
        (["import queue", "queue.Queue().get()"], "waiting"),
        (["raise SystemExit"], "SystemExit"),
        (["return distances(grid, start)"], "RecursionError"),
    ],
)
def test_runaway_code_is_stopped(lines, words, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 1 if words == "waiting" else running.SECONDS)
    threads = threading.active_count()
    verdict = check("distances", body(*lines))
    assert verdict.status == "wrong" and words in verdict.message
    assert threading.active_count() <= threads + (words == "waiting")
    assert check("distances", define("distances", TABLE))


def test_a_flood_of_prints_is_cut_short(capsys):
    tracemalloc.start()
    verdict = check("distances", body("for _ in range(300): print('x' * 100_000)", "return 0"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "cut short" in verdict.message and len(verdict.message) < 1500 and peak < 20e6
    assert capsys.readouterr().out == ""


def test_an_exception_points_at_the_learners_line():
    message = check("distances", body("x = 1", "return __import__('json').loads('{')")).message
    assert "JSONDecodeError" in message and "at line 3, in `distances`" in message and "loads('{')" in message
    assert "gridlib" not in message


def test_the_diagnosis_comes_first_and_the_input_is_shrunk_and_drawn():
    verdict = check("distances", define("distances", edit(TABLE, "popleft", "pop")))
    assert verdict.message.startswith("Not yet. Your search goes deep")
    yours, right = verdict.scene.boards
    assert yours.height * yours.width == 6 and yours.labels != right.labels
    assert [role for _, role in yours.marks].count("wrong") == 1


def test_right_but_recursive_is_named_only_when_it_overflows():
    corridor = edit(
        TABLE,
        "    while q:",
        "    def go():\n        if not q: return",
        "    return d",
        "        go()\n    go()\n    return d",
    )
    assert check("distances", define("distances", corridor)).mistake == "recursion-too-deep"


def test_a_learners_text_stays_text():
    page = check("distances", body("print('<script>')", "raise ValueError('<img src=x onerror=1>')"))._repr_html_()
    assert "<script" not in page and "<img src=x" not in page and "&lt;script&gt;" in page


def test_slips_in_calling_check():
    with pytest.raises(InputError, match="Did you mean 'distances'"):
        hint("distance")
    with pytest.raises(InputError, match="no brackets"):
        check("distances", [[0]])
    assert check("distances", lambda grid: 0).mistake == "wrong-parameters"


def test_hints_come_one_at_a_time_and_the_scoreboard_follows():
    assert [hint("count_routes") for _ in range(4)][-1].text.count("Hint ") == 3
    check("distances", define("distances", TABLE))
    assert "passed         distances" in scoreboard(2).text
    check("distances", body("return 0"))
    assert "wrong          distances" in scoreboard("02").text
    assert scoreboard("lesson 02") == scoreboard("lesson_02") == scoreboard(2)
    assert scoreboard("assignment 1").text.startswith("Assignment 1: ")
    with pytest.raises(InputError, match="only for lesson 00, lesson 01, .*assignment 1"):
        scoreboard(99)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (TABLE, "in breadth-first order"),
        (WAVES, "in breadth-first order"),
        (ON_LEAVING, "in breadth-first order"),
        (
            edit(TABLE, "    q = ", "    [grid[r][c] for r in range(R) for c in range(C)]\n    q = "),
            "in breadth-first order",
        ),
        (edit(TABLE, "popleft", "pop"), "stops being breadth-first"),
        (RECURSIVE, "stops being breadth-first"),
        (edit(TABLE, "0 <= b < C", "b < C"), "negative index"),
        ("def distances(grid, start): ...", "no body yet"),
        ("def distances(grid, start): return 1 / 0", "ZeroDivisionError"),
    ],
)
def test_watch_stops_at_the_first_slip(source, words):
    assert words in watch(define("distances", source), ["S...", "....", "...G"]).scene.description
