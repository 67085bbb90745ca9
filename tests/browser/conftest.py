import os

import pytest

from gridlib.course.material import lessons

try:
    from tests.browser import lab as driver
except ImportError:
    driver = None
    # These import Playwright. The test that is left says why they did not run.
    collect_ignore_glob = ["test_lesson_*.py", "test_start_and_site.py", "lab.py", "visits.py"]

MISSING = "Playwright is not installed" if driver is None else None if driver.BROWSER else "Chromium is not on PATH"


@pytest.fixture(scope="session")
def needs_browser():
    if MISSING:
        stop = pytest.fail if os.environ.get("GRIDLIB_REQUIRE_BROWSER") else pytest.skip
        stop(f"{MISSING}, so the browser tests cannot run. GRIDLIB_BROWSER can name the program.")


@pytest.fixture(scope="session")
def lab(needs_browser):
    with driver.running_lab(lessons()) as running:
        yield running
