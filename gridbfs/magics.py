"""The cell magics %%judge and %%watch, which take a whole pasted program."""

from __future__ import annotations

from typing import TYPE_CHECKING

import gridbfs
from gridbfs.errors import InputError

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from gridbfs.running import Program


def register(shell: InteractiveShell) -> None:
    """Add both magics to a running IPython."""
    from IPython.core.error import UsageError

    def judge(line: str, cell: str) -> object:
        """%%judge PROBLEM: judge the rest of the cell as a whole Python, C++ or Java program."""
        if len(line.split()) != 1:
            raise UsageError("Name one problem on the first line, as in: %%judge 2178")
        try:
            return gridbfs.judge(line.strip(), _program(cell))
        except InputError as error:
            raise UsageError(str(error)) from None

    def watch(line: str, cell: str) -> object:
        """%%watch PROBLEM [MAZE, keyword=value]: play the rest of the cell, a whole Python program.

        MAZE is a Python expression, usually a variable. Without it, the problem's first sample is used.
        """
        from gridbfs.formats import format_of

        if not line.split():
            raise UsageError("Name the problem on the first line, and a maze if you like: %%watch 2178 maze")
        problem, *rest = line.split(maxsplit=1)
        try:
            first = gridbfs.sample(f"{format_of(problem).name}-1")
            maze, keywords = shell.ev(f"lambda f: f({''.join(rest)})")(
                lambda maze=first, **more: (maze, more)
            )
        except (InputError, NameError, SyntaxError, TypeError) as error:
            raise UsageError(
                f"%%watch takes a problem and one maze, as in %%watch 2178 maze: {error}"
            ) from None
        try:
            return gridbfs.watch(_program(cell), maze, problem, **keywords)
        except InputError as error:
            raise UsageError(str(error)) from None

    for magic in (judge, watch):
        shell.register_magic_function(magic, "cell")


def _program(cell: str) -> Program:
    from gridbfs.running import Program

    return Program.from_source("\n" + cell)  # the blank line keeps line numbers as the editor shows them
