"""`cardlang fmt`."""

import click

from cardlang.cli.inputs import load_in_project, paths_or_project
from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.options import format_option, project_paths_argument
from cardlang.cli.output import counted, echo, echo_json, styled

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("fmt")
@project_paths_argument
@click.option("--check", is_flag=True, help="Change nothing, and fail if anything would change.")
@click.option("--diff", is_flag=True, help="As --check, and show what would change.")
@format_option(cards=0, files=[])
def command(paths: tuple[str, ...], check: bool, diff: bool, as_json: bool) -> None:
    """Rewrite card text in official wording.

    The meaning stays the same, as do comments, reminders and the layout of the file. Each PATH
    is a set file, a CSV or TSV file, or a folder of them.
    """
    from cardlang.authoring.fixes import formatting
    from cardlang.formats.playability import in_file_order

    library, _ = load_in_project(paths_or_project(paths))
    mending = formatting(library)
    only_look = check or diff
    for rewrite in () if only_look else mending.rewrites:
        rewrite.save()
    left = in_file_order(library.file_errors + mending.left)
    if as_json:
        files = [{"file": rewrite.file, "diff": rewrite.diff()} for rewrite in mending.rewrites]
        echo_json({"cards": mending.count, "files": files, "diagnostics": left})
    else:
        echo_diagnostics(left, err=diff)
        for rewrite in mending.rewrites:
            for line in rewrite.diff().split("\n") if diff else ():
                echo(styled(line, fg=_COLOURS.get(line[:1])))
            if not diff:
                echo(f"{'Would reformat' if check else 'Reformatted'} {rewrite.file}")
        verb = "would be reformatted" if only_look else "reformatted"
        echo(f"{mending.count:,} of {counted(len(library.every_entry), 'card')} {verb}", err=diff)
    if any(found.is_error for found in left) or (only_look and (mending.rewrites or left)):
        raise click.exceptions.Exit(1)
