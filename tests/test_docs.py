"""The examples in the docs run as they are written."""

import re
import runpy

import pytest

from gridlib.cli.material import ROOT

EXAMPLES = {
    f"{page}-{number}": code
    for page in ("checker", "your-own-code")
    for number, code in enumerate(
        re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / f"{page}.md").read_text("utf-8"))
    )
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(tmp_path, name):
    (tmp_path / "example.py").write_text(EXAMPLES[name], "utf-8")
    made = runpy.run_path(str(tmp_path / "example.py"))  # most hold asserts of their own
    assert "verdict" not in made or made["verdict"].repair
