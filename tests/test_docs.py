"""The manual's links lead somewhere, and the code that it quotes is the code."""

import re
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent
PAGES = [
    REPOSITORY / "README.md",
    REPOSITORY / "CHANGELOG.md",
    *sorted((REPOSITORY / "docs").glob("*.md")),
]
QUOTES = re.findall(
    r"(?ms)^```\w+ (\S+)\n(.*?)^```",
    (REPOSITORY / "docs" / "extending.md").read_text(encoding="utf-8"),
)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    outside_code = re.sub(r"`[^`\n]*`", "", prose(page))
    for file, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", outside_code):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    links = [page.relative_to(REPOSITORY).as_posix() for page in PAGES[1:]]
    assert [link for link in links if f"({link})" not in prose(PAGES[0])] == []


@pytest.mark.parametrize(("file", "code"), QUOTES, ids=[file for file, _ in QUOTES])
def test_quoted_code_is_in_its_file(file, code):
    assert code.strip() in (REPOSITORY / file).read_text(encoding="utf-8")


def test_explain_prints_the_tree_that_the_manual_shows(cardlang):
    page = (REPOSITORY / "docs" / "commands.md").read_text(encoding="utf-8")
    (shown,) = re.findall(r"(?s)```text\n(.*?)```", page.partition("## explain")[2])
    assert shown in cardlang("explain", "--text", shown.splitlines()[0]).output
