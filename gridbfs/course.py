"""Hands the lessons to a learner, and opens them in JupyterLab."""

import json
import os
from contextlib import suppress
from pathlib import Path

from gridbfs.bundled_files import NOTEBOOKS
from gridbfs.homework import student_copies

FIRST_LESSON = "00_start_here.ipynb"


def copy_missing(folder: Path) -> list[Path]:
    """Write the lessons and the students' homework that `folder` lacks. No file is ever replaced."""
    files = {folder / lesson.name: _unrun(lesson) for lesson in sorted(NOTEBOOKS.glob("*.ipynb"))}
    files |= {folder / "homework" / name: text for name, text in student_copies().items()}
    copied = []
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(content.encode())
            copied.append(path)
    return copied


def _unrun(lesson: Path) -> str:
    """The lesson with only its opening picture, as the other outputs would give its predictions away."""
    notebook = json.loads(lesson.read_bytes())
    opening, *others = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    opening["execution_count"] = None
    for cell in others:
        cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def launch(folder: Path, options: list[str]) -> None:
    """Serve `folder` until the learner stops JupyterLab. Its token and loopback defaults stay as they are."""
    from jupyterlab.labapp import main

    os.chdir(folder)
    main(argv=[f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}", *options])  # type: ignore[no-untyped-call]
