"""The benchmarks on tiny inputs. Each group raises if a method's answer differs from gridlib's."""

import sys

import numpy as np
import pytest

from benchmarks import distances, limits, measuring, proofs, routes, shed, walls
from benchmarks.__main__ import groups, main


@pytest.fixture
def tiny(monkeypatch):
    monkeypatch.setattr(distances, "SIDE", 21)
    monkeypatch.setattr(distances, "TENFOLD_SIDE", 40)
    monkeypatch.setattr(shed, "SHEDS", [(6, 0.2, list(shed.METHODS)), (7, 0.1, list(shed.METHODS))])
    monkeypatch.setattr(routes, "SIDE", 40)
    monkeypatch.setattr(routes, "BREAKING_SIDE", 20)
    for group in (distances, shed, routes):
        monkeypatch.setattr(group, "peak_megabytes", lambda *args, imports: 0)  # a process each is too slow here


def test_the_groups_print_their_tables(tiny, capsys):
    main(["distances", "shed"])
    printed = capsys.readouterr().out
    assert "| 21 x 21, corridor | lesson 02's loop |" in printed and "| 7 x 7, 10% warped | subset maximum |" in printed


def test_routes_and_islands_agree_with_their_peers(tiny, capsys):
    main(["routes"])
    assert "| 20 x 20, 50% walls | 40 | 38 |" in capsys.readouterr().out


def test_a_proof_is_set_beside_solve_and_lower_bound():
    *_, total = proofs.compared({"small": walls.generated(0, 12, 5)}, highs=False)
    assert total[0] == "Mean" and total[5] == "1 of 1"


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_a_limit_is_tried_in_a_process_of_its_own():
    assert next(limits.tried(["draw.maze, 1000 x 1000"]))[1] == "done"


def test_a_missing_peer_is_reported_and_skipped(tiny, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "networkx", None)
    main(["distances", "shed"])
    printed = capsys.readouterr().out
    assert printed.count("Skipped networkx") == 2 and "| networkx" not in printed


@pytest.mark.parametrize(("arguments", "words"), [(["shad"], "no group 'shad'"), (["--walls", "nowhere"], "no such")])
def test_bad_arguments_are_refused(arguments, words, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert words in capsys.readouterr().err
    assert "shed" in groups() and "measuring" not in groups()


def test_memory_is_measured_in_megabytes():
    assert 70 < measuring.peak_megabytes(np.ones, 10_000_000) < 100
