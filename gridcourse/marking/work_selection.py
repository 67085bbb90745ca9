"""Decide which piece of work a run marks. A student's zip may hold every notebook that was ever opened."""

from collections import Counter
from collections.abc import Sequence

from gridcourse.marking.coursework import Paper
from gridcourse.marking.submissions import Submission
from gridcourse.pictures.words import counted
from gridcourse.workspace.material import starting_with
from gridlib.errors import InputError

CLEAR_LEAD = 3  # one notebook is the set work if this many times as many students worked in it as in any other


def work_to_mark(papers: Sequence[Paper], submissions: Sequence[Submission], only: Sequence[str]) -> list[Paper]:
    own = [paper for paper in papers if paper.is_own]
    if only:
        paths = starting_with(only, [paper.path for paper in papers])
        return [paper for paper in papers if paper in own or paper.path in paths]
    if own:  # then a notebook of the course counts only if the instructor put the new exercises into it
        submissions = [each for each in submissions if set(each.papers) & set(own)]
    known = [each for each in submissions if each.papers]
    worked = [each for each in known if each.is_worked] or [each for each in known if each.own] or known
    students = len({each.student for each in worked})
    pairs = {(paper, each.student) for each in worked for paper in each.papers if paper not in own}
    counts = Counter(paper for paper, _ in pairs)
    found = sorted(counts, key=lambda paper: (not paper.is_assignment, -counts[paper], paper.path))
    if not found or (own and 2 * max(counts.values()) <= students):
        return own
    first, *rivals = [paper for paper in found if paper.is_assignment] or found
    if 2 * counts[first] < students or any(CLEAR_LEAD * counts[rival] > counts[first] for rival in rivals):
        choices = "".join(f"\n  --only {each.path.stem}  ({counted(counts[each], 'student')})" for each in found)
        raise InputError(f"Students worked in several notebooks. Say which one to mark:{choices}")
    return [first, *own]
