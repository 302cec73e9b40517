"""Builds the parser's tables when the package is built, so that no user waits for them."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TablesHook(BuildHookInterface):
    def initialize(self, version, build_data):
        sys.path.insert(0, self.root)
        from cardlang.games import GAMES
        from cardlang.language.parsing import tables

        grammar = Path(self.root, "grammar")
        self.scratch = tempfile.TemporaryDirectory()
        for dialect in [game + ending for game in GAMES for ending in ("", tables.DRAFTS)]:
            name = tables.table_file_name(dialect)
            # An editable install reads the checkout's own folder.
            path = (grammar if version == "editable" else Path(self.scratch.name)) / name
            tables.write_tables(tables.build_tables(dialect), path)
            if version != "editable":
                build_data["force_include"][str(path)] = f"cardlang/grammar/{name}"

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
