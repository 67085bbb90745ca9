import os

import pytest

from tests.browser import finding


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
def test_a_stub_that_asks_for_a_snap_is_passed_over(tmp_path, monkeypatch):
    for name, line in [("chromium", "echo 'requires the chromium snap' >&2; exit 1"), ("google-chrome", "echo 150")]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GRIDLIB_BROWSER", raising=False)
    assert finding.browser.__wrapped__() == str(tmp_path / "google-chrome")
