"""The `gridbfs` command. Each module here parses one command's arguments and calls the library."""

import atexit
import gc
import sys

import typer

from gridbfs.cli import homework, judge, lab, solve
from gridbfs.errors import InputError

app = typer.Typer(
    help="Learn breadth-first search in grid mazes.", no_args_is_help=True, add_completion=False
)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(lab.lab)
app.command()(solve.solve)
app.command()(judge.judge)
app.command()(homework.release)
app.command()(homework.grade)


def main() -> None:
    """Run the command. Bad input ends with one message and exit status 2."""
    atexit.register(gc.freeze)  # spares a last collection, which is slow once numba is loaded
    try:
        app()
    except (InputError, OSError) as error:
        print(f"gridbfs: {error}", file=sys.stderr)
        sys.exit(2)
