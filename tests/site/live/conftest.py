"""One live site, built once for all the workers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridcourse.site.live.fetching import check_tools
from gridlib import InputError
from tests.site.live.own_files import written_to


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """GRIDLIB_SITE can name one that is built already."""
    if built := os.environ.get("GRIDLIB_SITE"):
        return Path(built)
    from filelock import FileLock

    try:
        check_tools()
    except InputError as error:
        (pytest.fail if os.environ.get("GRIDLIB_REQUIRE_BROWSER") else pytest.skip)(str(error))
    shared = tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / "index.html").exists():
            command = [Path(sys.executable).with_name("gridlib"), "site", shared / "site", "--live"]
            subprocess.run([*command, "--add", *written_to(shared)], check=True)
    return shared / "site"


@pytest.fixture
def learner(browser, site):
    from tests.browser.lite import visitor

    with visitor(browser, site) as new:
        yield new


@pytest.fixture(scope="session")
def tab(browser, site):
    """A page that many tests share, since it is slow to load. It shows a new notebook."""
    from tests.browser.lite import visitor

    with visitor(browser, site) as regular:
        yield regular.scratch()
