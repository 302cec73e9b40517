"""YAML laid out as a person would write it."""

from typing import Any

import yaml


class PlainDumper(yaml.SafeDumper):
    """Indents lists under their keys, and writes no anchors."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True
