"""One HTML page that needs nothing else. Its charts are inline, and it has no scripts."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from cardlang.playtest.reports.contents import Result, outline
from cardlang.playtest.reports.outline import Share, cell_text
from cardlang.playtest.statistics import Estimate, Gain

if TYPE_CHECKING:
    from jinja2 import Template


def html_page(result: Result) -> str:
    return _template().render(report=outline(result))


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(text=cell_text, percent=lambda share: f"{share:.2%}")
    environment.tests.update(
        estimate=lambda cell: isinstance(cell, Estimate),
        gain=lambda cell: isinstance(cell, Gain),
        share=lambda cell: isinstance(cell, Share),
    )
    source = files("cardlang.playtest.reports").joinpath("page.html").read_text(encoding="utf-8")
    return environment.from_string(source)
