"""Names, zips, exports and refusals. These notebooks hold no answers, so no student's code runs."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from gridcourse.marking import archives
from gridcourse.marking.output_locks import claimed
from gridcourse.marking.students import students_in
from tests.marking.downloads import (
    HAND,
    LISTED,
    as_csv,
    assignment,
    cells_of,
    gradebook,
    marks_in,
    scores_of,
    worksheet,
    zipped,
)

BLANK = assignment()
CANVAS = {"ada_101_1_a.ipynb": BLANK, "zoë_102_2_a.ipynb": BLANK}
UPLOAD = "--roster export.csv --upload upload.csv --by-hand hand.csv"


@pytest.mark.parametrize(
    ("name", "student", "id", "late", "file"),
    [
        ("lovelaceada_101_9001_02_fewest_moves.ipynb", "lovelaceada", "101", False, "02_fewest_moves.ipynb"),
        ("lovelaceada_LATE_101_9001_a_1_2_b-1.ipynb", "lovelaceada", "101", True, "a_1_2_b-1.ipynb"),
        ("de_la_cruz2_late_101_9001_a.ipynb", "de_la_cruz2", "101", True, "a.ipynb"),
        ("slate_101_9001_a.ipynb", "slate", "101", False, "a.ipynb"),
        ("王芳_101_text.html", "王芳", "101", False, "text.html"),
        ("LATE_anon_x7Qp2_9001_a.ipynb", "anon_x7Qp2", "anon_x7Qp2", True, "a.ipynb"),
        ("submissions/ada_101_9001_a.ipynb", "ada", "101", False, "a.ipynb"),
        ("Ada Lovelace_55_assignsubmission_file/work/a.ipynb", "Ada Lovelace", "55", False, "work/a.ipynb"),
        ("Ada Lovelace_55_assignsubmission_file_/a.ipynb", "Ada Lovelace", "55", False, "a.ipynb"),
        ("Ada Lovelace_55_assignsubmission_file_a_1.ipynb", "Ada Lovelace", "55", False, "a_1.ipynb"),
        ("Participant_55_assignsubmission_onlinetext/onlinetext.html", "Participant", "55", False, "onlinetext.html"),
        ("ada_12_02_fewest_moves.ipynb", "ada_12_02_fewest_moves", "", False, "ada_12_02_fewest_moves.ipynb"),
        ("Ada L. King.ipynb.txt", "Ada L. King", "", False, "Ada L. King.ipynb.txt"),
        ("class/ada/a.ipynb", "ada", "", False, "a.ipynb"),
        ("ada.html", "ada", "", False, "ada.html"),
    ],
)
def test_whose_a_file_is(tmp_path, name, student, id, late, file):
    (tmp_path / "a.zip").write_bytes(zipped({name: "", "__MACOSX/._a.ipynb": "", ".DS_Store": ""}))
    (found,), loose = students_in(tmp_path / "a.zip")
    assert (found.name, found.id, found.late, [each.label for each in found.files]) == (student, id, late, [file])
    assert loose == []


def test_every_file_is_marked_or_explained(grade, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_FILE", 10**6)
    files = {
        "a_1_11_work.ipynb": BLANK,
        "a_1_12_work-1.ipynb": BLANK,
        "b_2_13_work.zip": zipped({"in.zip": zipped({"deep.zip": zipped({"a.ipynb": BLANK})})}),
        "c_3_14_work.zip": "torn",
        "d_4_15_work.zip": zipped({"a.ipynb": " " * (10**6 + 1)}),
        "e_5_16_work.zip": zipped({"../../a.ipynb": BLANK, "/b.ipynb": BLANK}),
        "f_6_17_wrong.ipynb": assignment(2),
        "g_7_link.html": "",
        "h_8_18_work.zip": zipped({"my/a.ipynb": BLANK, "my/other.ipynb": assignment(3), "my/notes.pdf": ""}),
        "../escape.ipynb": BLANK,
    }
    said, marks = grade(files, "--only assignment_1"), marks_in(Path("marks.csv"))
    assert {exercise for _, exercise in marks} == {"belt_moves", "dock_distances"}
    for student, points, words in [
        ("a", "0", "work.ipynb was replaced by work-1.ipynb"),
        ("b", "", "too many other zips"),
        ("c", "", "is not a zip"),
        ("d", "", "larger than 1 MB"),
        ("e", "", "leads outside"),
        ("f", "", "it answers assignment_2"),
        ("g", "", "entered in the browser"),
        ("h", "0", "work.zip/my/notes.pdf was put beside the notebook"),
    ]:
        assert marks[student, "belt_moves"]["points"] == points and words in marks[student, "belt_moves"]["files"]
    assert "Look at 8 students" in said and "../escape.ipynb is no student's file" in said


def test_a_comment_in_an_older_encoding_is_refused_and_not_garbled(grade):
    Path("hand.csv").write_bytes(as_csv([[*HAND[0], "comment"], [*HAND[1], "Très bien"]], "cp1252"))
    assert "row 2: its accents are in an older encoding" in grade(CANVAS, UPLOAD, code=1)


def test_one_student_cannot_fill_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 2500)
    inner = zipped({"1.txt": "x" * 1000, "2.txt": "x" * 1000, "3.txt": "x" * 1000, "z.ipynb": "x" * 1000})
    (tmp_path / "ada.zip").write_bytes(inner)
    (student,), _ = students_in(tmp_path)
    assert [file.path.name for file in student.files if not file.refusal] == ["1.txt", "z.ipynb"]


@pytest.mark.parametrize(
    ("encoding", "style", "comes_back_as"),
    [
        ("utf-8", {"lineterminator": "\n"}, "utf-8"),
        ("utf-8-sig", {"quoting": 1}, "utf-8-sig"),
        ("cp1252", {}, "cp1252"),
        ("cp1252", {"delimiter": ";"}, "cp1252"),
        ("utf-16", {"delimiter": "\t"}, "utf-8-sig"),
        ("utf-8", {"lineterminator": "\r"}, "utf-8"),
    ],
)
def test_an_export_as_a_spreadsheet_saves_it(grade, encoding, style, comes_back_as):
    is_german = style.get("delimiter") == ";"
    rows = gradebook([LISTED[0], ("Ñ, Zoë", "102.0", "")], "10,00" if is_german else "10") + [[""] * 9]
    Path("export.csv").write_bytes(as_csv([["Marks, spring"], *rows], encoding, **style))
    grade(CANVAS, UPLOAD)
    rows[3][6], rows[4][6] = "3,75" if is_german else "3.75", "0"
    assert cells_of(Path("upload.csv"), comes_back_as, delimiter=";" if is_german else ",") == scores_of(rows)


def test_columns_are_found_by_their_headings(grade):
    rows = gradebook(LISTED)
    Path("export.csv").write_bytes(as_csv(row[::-1] for row in rows))
    grade(CANVAS, UPLOAD)
    rows[3][6], rows[4][6] = "3.75", "0"
    assert cells_of(Path("upload.csv")) == [row[::-1] for row in scores_of(rows)]


def test_moodle_from_the_download_to_the_upload(grade):
    listed = [("Ada L", 101, "Submitted for grading - 2 hours late"), ("Ada L", 102, "Submitted"), ("Bo", 103, "")]
    rows = worksheet([*listed, ("Cy", 104, "No submission")])
    Path("export.csv").write_bytes(as_csv(rows, "utf-8-sig"))
    files = {f"Ada L_{id}_assignsubmission_file/a.ipynb": BLANK for id in (101, 102)}
    files |= {f"{who}_assignsubmission_onlinetext/onlinetext.html": "hello" for who in ("Ada L_101", "Bo_103")}
    said = grade(files, f"{UPLOAD} --feedback pages --points dock_distances=6")
    rows[1][4], rows[2][4] = "30", "0"
    assert cells_of(Path("upload.csv")) == rows[:3] and "Look at 3 students" in said
    assert marks_in(Path("marks.csv"))["Ada L (101)", "belt_moves"]["late"] == "late"
    with ZipFile("pages/feedback.zip") as archive:  # Moodle splits a name into five parts
        assert [name.split("_", 4)[1:] for name in archive.namelist()] == [
            [id, "assignsubmission", "file", "feedback.html"] for id in ("101", "102", "103")
        ]


def test_canvas_is_sent_no_cell_that_could_erase_a_mark(grade):
    """Its importer posts every cell of the file that differs from the gradebook, also a blank one."""
    others = [("Absent, Al", 103, ""), ("Marked, Bo", 104, "7.00"), ("Student, Test", 105, "")]
    Path("export.csv").write_bytes(as_csv(gradebook([*LISTED, *others])))
    said = grade(CANVAS, "--roster export.csv --upload upload.csv")
    assert "Absent, Al" in said and "Student, Test" not in said + Path("marks.csv").read_text("utf-8")
    assert cells_of(Path("upload.csv")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "A1: One-way floors (71)"],
        ["    Points Possible", "", "", "", "", "10.00"],
        ["Lovelace, Ada", "101", "00101", "u101", "A", "0"],
        ["Ñ, Zoë", "102", "00102", "u102", "A", "0"],
    ]


def test_a_column_is_never_guessed_from_its_number(grade):
    Path("export.csv").write_bytes(as_csv(gradebook(LISTED)).replace(b"A1: One-way floors", b"Homework"))
    assert "Say with --column" in grade(CANVAS, UPLOAD, code=1)
    assert "in 'Homework (71)'" in grade(CANVAS, f"{UPLOAD} --column homework")


def test_teammates_in_canvas_are_not_missing(grade):
    said = grade({"redteam_101_1_a.ipynb": BLANK}, "--roster export.csv --upload upload.csv")
    assert "Nobody needs a second look" in said and "no row for 1 other student" in said


@pytest.mark.parametrize("is_english", [True, False])
def test_a_moodle_group_gets_its_own_mark_and_no_other(grade, is_english):
    """Each group's number is some participant's too."""
    groups = ["Group", "Lab 1 Team 2", "Lab 2 Team 1", "Lab 2 Team 1", "R&D_1", "Lab 3"]
    rows = worksheet([(name, id, "") for id, name in enumerate(["Ada", "Bo", "Cy", "Di", "Ed"], 101)])
    rows = [[*row[:4], group, *row[4:]] for row, group in zip(rows, groups)]
    if not is_english:
        rows[0][:7] = "ID", "Vollständiger Name", "E-Mail-Adresse", "Status", "Gruppe", "Bewertung", "Bestwertung"
    Path("export.csv").write_bytes(as_csv(rows))
    Path("hand.csv").write_bytes(as_csv([HAND[0], ["Lab 2 Team 1", "", "belt_moves", "4"]]))
    folders = ["Lab 1 Team 2_102", "Lab 2 Team 1_101", "RD 1_103" if is_english else "Ramp;D 1_103", "Renamed_105"]
    files = {f"{folder}_assignsubmission_file/a.ipynb": BLANK for folder in folders}
    assert "Renamed\n      Not in export.csv" in grade(files, UPLOAD + " --column Bewertung" * (not is_english))
    scores = {row[1]: row[5] for row in cells_of(Path("upload.csv"))[1:]}
    assert scores == {"Ada": "0", "Bo": "50", "Cy": "50", "Di": "0"}


@pytest.mark.parametrize("folder", ["Ada L_101", "Participant_101", "Red-Ada L_101"])
def test_a_moodle_participant_is_found_by_number_and_name(grade, folder):
    Path("export.csv").write_bytes(as_csv(worksheet([("Ada L", 101, ""), ("Ada L", 102, "")])))
    grade({f"{folder}_assignsubmission_file/a.ipynb": BLANK}, "--roster export.csv --upload upload.csv")
    assert [row[0] for row in cells_of(Path("upload.csv"))[1:]] == ["Participant 101"]


def test_a_plain_folder_is_matched_by_name_or_login_but_only_for_certain(grade):
    files = {"ada_lovelace.ipynb": BLANK, "u102/a.ipynb": BLANK, "who.ipynb": BLANK}
    assert "who\n      Not in export" in grade(files, UPLOAD.split(" --by")[0])
    assert [row[1] for row in cells_of(Path("upload.csv"))[2:]] == ["101", "102"]
    assert "neither is uploaded" in grade(files | {"u101.ipynb": BLANK}, UPLOAD.split(" --by")[0] + " --force")
    assert [row[1] for row in cells_of(Path("upload.csv"))[2:]] == ["102"]


def test_a_filled_in_sheet_is_never_replaced_and_a_missing_mark_leaves_no_total(grade):
    files = {"ada_101_1_a.ipynb": assignment(written="Because."), "zoë_102_2_a.ipynb": BLANK}
    grade(files, "--feedback pages")
    assert [row[3] for row in cells_of(Path("pages/by-hand.csv"))] == ["points", "", ""]
    Path("pages/by-hand.csv").write_bytes(mine := Path("pages/by-hand.csv").read_bytes() + b",,,\r\n")
    said = grade(files, "--feedback pages --by-hand pages/by-hand.csv --force")
    assert Path("pages/by-hand.csv").read_bytes() == mine
    assert "ada; zoë\n      The written answer has no points" in said
    assert [marks_in(Path("marks.csv"))[name, "belt_moves"]["total"] for name in ("ada", "zoë")] == ["", ""]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("--csv hand.csv", "already exists"),
        ("--csv hand.csv/marks.csv", "cannot use hand.csv"),
        ("--only 99", "begins with '99'"),
        ("--upload upload.csv", "needs --roster"),
        ("--roster export.csv --upload export.csv --force", "named twice"),
        ("--roster export.csv --upload marks.csv", "named twice"),
        ("--roster hand.csv", "is not Canvas's gradebook export"),
        ("--roster class.zip", "save it as CSV"),
        ("--roster nowhere.csv", "cannot use nowhere.csv"),
        (f"{UPLOAD} --column 1", "floors (71)\n  Assignment 1: Ethics essay (80)"),
        ("--points belt_moves=-1", "NAME=N"),
        ("--by-hand hand.csv --points belt_moves=2", "row 2: the points are '3'"),
        ("--by-hand hand.csv --only assignment_2", "'belt_moves' is not being marked"),
        ("--exercises hand.csv", "hand.csv: SyntaxError"),
    ],
)
def test_a_refusal_comes_before_any_marking(grade, more, words):
    said = grade(CANVAS, more, code=1)
    assert words in said and "Marking" not in said


def test_an_empty_download_or_another_class_is_refused(grade):
    assert "holds no notebooks" in grade({}, code=1)
    assert "Nobody in export.csv" in grade({"bo_9_1_a.ipynb": BLANK}, UPLOAD, code=1)


@pytest.mark.skipif(not os.path.isdir("/proc/self"), reason="needs a folder that not even root can write in")
def test_an_unwritable_output_is_found_first(grade):
    said = grade(CANVAS, "--csv /proc/marks.csv", code=1)
    assert "cannot use /proc/marks.csv" in said and "Marking" not in said


def test_two_runs_do_not_write_one_file_and_a_killed_run_holds_nothing(grade):
    with claimed([Path("marks.csv")], [], False):
        assert "Another run" in grade(CANVAS, "--force", code=1)
    gone = subprocess.check_output([sys.executable, "-c", "import os; print(os.getpid())"])
    Path(".marks.csv.lock").write_bytes(gone)
    assert "Wrote marks.csv" in grade(CANVAS) and not Path(".marks.csv.lock").exists()
