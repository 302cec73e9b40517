import os
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASED = sorted(file.parent for file in HERE.glob("format*/*/cardlang.toml"))


@pytest.fixture(params=RELEASED, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def project(request, tmp_path, monkeypatch):
    """Each released project in turn, copied to the working folder."""
    copy = shutil.copytree(request.param, tmp_path / "project")
    monkeypatch.chdir(copy)
    return request.param


@pytest.fixture
def is_recording():
    return os.environ.get("CARDLANG_RECORD") == "1"
