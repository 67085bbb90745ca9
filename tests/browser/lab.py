"""Drive a real JupyterLab, on loopback, with Playwright. Tests, benchmarks and screenshots all use this."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from urllib.parse import quote, urlparse

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.browser import finding

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NO_NEWS = {"@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False}}
EVERY_CELL_DRAWN = {"@jupyterlab/notebook-extension/tracker": {"windowingMode": "none", "kernelShutdown": True}}
PATIENCE = 60_000  # milliseconds
expect.set_options(timeout=PATIENCE / 2)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, process):
    for _ in range(600):
        assert process.poll() is None, "the server stopped"
        with contextlib.suppress(OSError):
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5).read()
        time.sleep(0.2)
    raise TimeoutError(url)


@contextlib.contextmanager
def chromium():
    program = finding.browser()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        with contextlib.closing(browser):
            yield browser


def new_page(browser, width=1280, height=900):
    """A page that refuses any request that would leave this machine, and lists it in `page.outside`."""
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(PATIENCE)
    page.outside = []

    def refuse(route):
        page.outside.append(route.request.url)
        route.abort()

    page.route(lambda url: urlparse(url).hostname not in ("127.0.0.1", None), refuse)
    return page


@contextlib.contextmanager
def running_lab(notebooks, settings=EVERY_CELL_DRAWN, browser=None):
    """A Lab serving copies of these notebooks, since it saves what it opens."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        home, port, token = Path(name), free_port(), secrets.token_hex(16)
        (home / "course").mkdir()
        for notebook in notebooks:
            shutil.copy(notebook, home / "course")
        for plugin, values in (NO_NEWS | settings).items():
            path = home / "settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        places = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "spaces"}
        places |= {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data"}
        command = [
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
        ]
        command += ["--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"]
        command += ["--LabApp.extension_manager=readonly", "--log-level=ERROR"]
        environment = os.environ | {key: str(home / folder) for key, folder in places.items()}
        server = subprocess.Popen(command, cwd=home / "course", env=environment, stderr=subprocess.DEVNULL)
        try:
            wait_for(f"http://127.0.0.1:{port}/api", server)
            with contextlib.nullcontext(browser) if browser else chromium() as running:
                yield Lab(running, f"http://127.0.0.1:{port}", token, home / "course")
        finally:
            server.terminate()
            server.wait(60)


class Lab:
    def __init__(self, browser, url, token, folder):
        self.browser, self.url, self.token, self.folder = browser, url, token, folder

    def scratch(self, *sources, **size):
        """Open a new notebook of these cells."""
        book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source.strip()) for source in sources])
        book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(book, self.folder / (name := f"{secrets.token_hex(4)}.ipynb"))
        return self.open(name, **size)

    @contextlib.contextmanager
    def open(self, name, **size):
        page = new_page(self.browser, **size)
        page.goto(f"{self.url}/lab/workspaces/{secrets.token_hex(4)}/tree/{quote(name)}?token={self.token}")
        tab = Tab(page)
        tab.wait_until_idle()
        try:
            yield tab
            assert page.outside == []
        finally:
            page.evaluate(f"{Tab.PANEL}.sessionContext.shutdown()")
            page.close()


class Tab:
    """One open notebook."""

    PANEL = "window.jupyterapp?.shell.currentWidget"

    def __init__(self, page):
        self.page = page

    def wait_until_idle(self):
        self.page.wait_for_function(f"{self.PANEL}?.sessionContext?.session?.kernel?.status === 'idle'")

    def command(self, name, **args):
        self.page.evaluate("async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, args])

    def kernel(self, action):
        """Such as "restart" or "interrupt"."""
        self.page.evaluate(f"{self.PANEL}.sessionContext.session.kernel.{action}()")

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def run_cell(self, number, source=None):
        """Run one cell, counted from 0, after typing a new text into it."""
        self.page.evaluate(
            f"""([number, source]) => {{
                const notebook = {self.PANEL}.content;
                notebook.activeCellIndex = number;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
            }}""",
            [number, source],
        )
        self.command("notebook:run-cell")

    def python(self, expression):
        """The repr of an expression in the notebook's kernel. The kernel deals with earlier messages first."""
        script = f"""async expression => {{
            const request = {{code: "", silent: true, user_expressions: {{it: expression}}}};
            const reply = await {self.PANEL}.sessionContext.session.kernel.requestExecute(request).done;
            const result = reply.content.user_expressions.it;
            return result.data?.["text/plain"] ?? result.evalue;
        }}"""
        return self.page.evaluate(script, expression)

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(f"body[data-jp-theme-name='JupyterLab {name}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def present(self):
        """Step through the notebook as slides on a 1280 x 720 screen, with every answer unfolded.

        Returns the top and the bottom of each cell as it appears.
        """
        self.page.set_viewport_size({"width": 1280, "height": 720})
        self.page.locator(".jp-Notebook h1").first.click()
        self.command("deck:start")
        return self.page.evaluate(
            """async () => {
                const notebook = jupyterapp.shell.currentWidget.content, places = [];
                notebook.node.querySelectorAll("details").forEach(details => details.open = true);
                await new Promise(done => setTimeout(done, 500));
                for (const cell of notebook.widgets) {
                    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
                    const box = cell.node.getBoundingClientRect();
                    const shown = box.height && cell.node.classList.contains("jp-deck-mod-visible");
                    places.push(shown ? [box.top, box.bottom] : null);
                    await jupyterapp.commands.execute("deck:go", {direction: "down", alternate: "forward"});
                }
                await jupyterapp.commands.execute("deck:stop");
                return places;
            }"""
        )

    def explorer(self, number=0):
        return LiveExplorer(self.page, self.page.locator(".gridlib-explorer").nth(number))


class LiveExplorer:
    def __init__(self, page, root):
        self.page, self.root = page, root
        self.canvas, self.caption = root.locator("canvas"), root.locator(".gridlib-caption")
        self.tip, self.error = root.locator(".gridlib-tip"), root.locator(".gridlib-error")
        expect(self.caption).not_to_be_empty()

    def pixels(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def handle(self, label):
        return self.root.locator(".widget-slider", has=self.page.get_by_text(label, exact=True)).locator(".noUi-handle")

    def slide(self, label, value):
        """Put a slider at a value; for a slider over a list, at a place in the list."""
        script = "(handle, value) => handle.closest('.noUi-target').noUiSlider.set(value)"
        self.handle(label).evaluate(script, value)

    def choose(self, label, option):
        self.root.get_by_label(label, exact=True).select_option(option)

    def press(self, button):
        self.root.get_by_role("button", name=button, exact=True).click()

    def point(self, square, board=0):
        box, on = self.canvas.bounding_box(), json.loads(self.canvas.get_attribute("data-boards"))[board]
        down = on["height"] - 1 - square[0] if on["floor"] else square[0]
        x, y = on["x"] + (square[1] + 0.5) * on["cell"], on["y"] + (down + 0.5) * on["cell"]
        self.page.mouse.move(box["x"] + x * box["width"] / 800, box["y"] + y * box["width"] / 800)

    def drag(self, *squares, board=0):
        """Press on the first square, jump through the others, and let go."""
        self.canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
        self.point(squares[0], board)
        self.page.mouse.down()
        for square in squares[1:]:
            self.point(square, board)
        self.page.mouse.up()
