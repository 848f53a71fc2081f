"""`gridbfs lab`"""

from pathlib import Path
from typing import Annotated

import typer

from gridbfs import course


def lab(
    context: typer.Context,
    launch: Annotated[bool, typer.Option(help="Open JupyterLab after copying.")] = True,
) -> None:
    """Copy the lessons into DIR (by default gridbfs-course) and open JupyterLab there.

    Write DIR first, then any options for JupyterLab. Files that are already in DIR are left as they are.
    """
    options = list(context.args)
    folder = Path(options.pop(0) if options and not options[0].startswith("-") else "gridbfs-course")
    copied = course.copy_missing(folder.expanduser())
    typer.echo(f"The course is in {folder.expanduser().resolve()} (new files: {len(copied)}).")
    if launch:
        course.launch(folder.expanduser(), options)
