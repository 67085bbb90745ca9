"""Find a Chromium that runs. As a script, this fails if there is none."""

import contextlib
import os
import shutil
import subprocess
import sys
from functools import cache


def candidates():
    yield os.environ.get("GRIDLIB_BROWSER")
    yield from map(shutil.which, ["chromium", "google-chrome", "chromium-browser"])
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path  # where `playwright install chromium` puts it
    yield own


def runs(program):
    """Ubuntu's `chromium` may be only a script that asks for a snap. On Windows, asking would open a window."""
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        if os.name == "nt":
            return os.path.exists(program)
        return subprocess.run([program, "--version"], capture_output=True, timeout=60).returncode == 0
    return False


@cache
def browser():
    return next(filter(runs, filter(None, candidates())), None)


if __name__ == "__main__":
    sys.exit(browser() is None)
