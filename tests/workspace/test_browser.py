"""`gridlib start`, seen in the browser."""

import contextlib
import os
import re
import subprocess
import urllib.error
import urllib.request

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.lab import free_port, new_page, wait_for
from tests.command_line import GRIDLIB


def test_start_lands_in_lesson_00_behind_a_token(lab, tmp_path):
    port = free_port()
    settings = {"JUPYTER_PORT": str(port), "JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_DATA_DIR": str(tmp_path)}
    # No window opens, and this server does not ask anyone for news.
    (tmp_path / "jupyter_server_config.py").write_text(
        "c.ServerApp.open_browser = c.LabApp.open_browser = False\n"
        "c.LabApp.news_url = None\n"
        "c.LabApp.extension_manager = 'readonly'\n"
        "c.LabApp.check_for_updates_class = 'jupyterlab.NeverCheckForUpdate'\n"
    )
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen([GRIDLIB, "start"], cwd=tmp_path, env=os.environ | settings, stderr=log, stdout=log)
    page = new_page(lab.browser)
    try:
        wait_for(f"http://127.0.0.1:{port}/api", server)
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}/api/contents")
        page.goto(re.search(r"http://127\.0\.0\.1:\S+token=\w+", (tmp_path / "log").read_text())[0])
        expect(page.locator(".jp-Notebook h1").first).to_contain_text("Start here")
        assert (tmp_path / "my-course" / "00_start_here.ipynb").exists()
    finally:
        page.close()
        # Asked to stop while its kernel is starting, JupyterLab can hang.
        for process in [*psutil.Process(server.pid).children(recursive=True), server]:
            with contextlib.suppress(psutil.Error):
                process.kill()
        server.wait(60)
