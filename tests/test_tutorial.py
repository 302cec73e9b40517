"""The tutorial works as written: its files are saved, its commands run, and its output appears."""

import re
import shlex
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parent.parent / "docs" / "tutorial.md"
BLOCKS = re.findall(r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```", TUTORIAL.read_text(encoding="utf-8"))


def test_the_tutorial_works_as_written(cardlang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output = ""
    for language, file, block in BLOCKS:
        if file:
            Path(file).write_text(block, encoding="utf-8")
        elif language == "text":
            assert [line for line in block.splitlines() if line not in output] == [], output
        else:
            output = ""
            for line in block.splitlines():
                program, *arguments = shlex.split(line, comments=True)
                if program == "cd":
                    monkeypatch.chdir(*arguments)
                    continue
                assert program == "cardlang"
                result = cardlang(*arguments)
                assert result.exit_code == int(line.endswith("# fails")), result.output
                output += result.output
    assert "<html" in Path("report.html").read_text(encoding="utf-8")
    assert Path("wasps.pdf").read_bytes().startswith(b"%PDF")
