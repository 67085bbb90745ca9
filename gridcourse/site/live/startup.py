"""What the browser's Python does as it starts. IPython runs this in the notebook's namespace, so it leaves no name."""


def _adapt_the_kernel() -> None:
    from typing import Any

    from IPython.core.getipython import get_ipython
    from pyodide.code import run_js
    from pyodide_kernel.display import LiteStream

    most_pieces, most_characters = 2000, 200_000  # of one cell
    pieces = characters = 0
    write = LiteStream.write

    def begin(_: object) -> None:
        nonlocal pieces, characters
        pieces = characters = 0

    def write_some(stream: Any, text: str) -> None:
        """An endless loop that prints would freeze the page, and its restart button with it."""
        nonlocal pieces, characters
        if pieces < most_pieces and characters < most_characters:
            write(stream, text[: most_characters - characters])
            pieces, characters = pieces + 1, characters + len(text)
            if pieces >= most_pieces or characters >= most_characters:
                write(stream, "\n[This cell has printed too much for a browser. The rest is not shown.]\n")

    shell: Any = get_ipython()
    LiteStream.write = write_some
    shell.events.register("pre_run_cell", begin)
    shell.extension_manager.load_extension("gridcourse.workspace.reopening")
    shell.Completer.use_jedi = False  # it takes seconds to answer here, so it is left out
    # Past a gigabyte Python gets a MemoryError, which it survives. A browser would rather close the tab.
    run_js("""{
        const grow = WebAssembly.Memory.prototype.grow;
        WebAssembly.Memory.prototype.grow = function (pages) {
            if (this.buffer.byteLength + pages * 2 ** 16 > 2 ** 30) throw new RangeError("Out of memory");
            return grow.call(this, pages);
        };
    }""")


if __name__ == "__main__":
    _adapt_the_kernel()
    del _adapt_the_kernel
