"""How soon the pages move on a phone: `python -m benchmarks.reading_pages FOLDER`, for a site that is built."""

import sys
from pathlib import Path
from statistics import median

from tests.browser.lab import chromium
from tests.browser.lite import visitor

VISITS = 5
PAGES = ["index.html", "00_start_here.html", "02_fewest_moves.html", "11b_a_beam_for_the_wall.html"]
FOUR_G = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
# Goes to the page's first explorer as soon as there is one, and notes when its canvas has been drawn.
WATCH = """window.moving = new Promise((done) => {
    const look = () => {
        document.querySelector("[data-recording]")?.scrollIntoView();
        document.querySelector("canvas[width]") ? done(performance.now()) : requestAnimationFrame(look);
    };
    look();
})"""


def main(folder: Path) -> None:
    with chromium() as browser:
        for name in PAGES:
            times = []
            for _ in range(VISITS):
                with visitor(browser, folder, width=390, height=760, refusing=False) as stranger:
                    page = stranger.context.new_page()
                    page.add_init_script(WATCH)
                    session = stranger.context.new_cdp_session(page)
                    session.send("Network.enable")
                    session.send("Network.emulateNetworkConditions", FOUR_G)
                    page.goto(f"{stranger.url}/{name}")
                    times.append(page.evaluate("moving") / 1000)
            print(f"{name}: median {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
