"""Where another copy of this cardlang can be had."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from cardlang.git import GitError, git

_LOGIN = re.compile(r"(?<=://)(?!git@)[^/@]*@")


def source() -> str:
    """What pip installed it from, as pip takes it. The name "cardlang" is another project's."""
    record = json.loads(distribution("cardlang").read_text("direct_url.json") or "{}")
    url: str = record.get("url", "")
    if checkout := record.get("vcs_info"):
        url = f"{checkout['vcs']}+{url}@{checkout['commit_id']}"
    elif "dir_info" in record:
        url = _origin_of(url2pathname(urlsplit(url).path)) or url
    return _LOGIN.sub("", url)


def _origin_of(folder: str) -> str:
    """Where a clone came from, with the last of its commits that is known to be there."""
    questions = (("remote", "get-url", "origin"), ("merge-base", "HEAD", "origin/HEAD"))
    if not Path(folder, ".git").exists():
        return ""
    try:
        url, commit = (git(folder, *question).decode().strip() for question in questions)
    except GitError:
        return ""
    url = re.sub(r"^(git@[^:/]+):", r"ssh://\1/", url)
    return f"git+{url}@{commit}" if "://" in url else ""
