"""Reads the answers out of a submitted notebook, without running any of it."""

import re
from dataclasses import dataclass, replace

from gridbfs.errors import InputError
from gridbfs.homework.copies import MASTERS, TEXT_STUB, solutions_in
from gridbfs.homework.excerpts import Code, joined
from gridbfs.homework.files import Cell, cells_of, read_notebook
from gridbfs.homework.master import Master, answer_id
from gridbfs.homework.searches import Search
from gridbfs.homework.statements import MAGIC, Statement, statements_of

SHORTEST_COPY = 40  # characters: anything shorter could be the same by chance


@dataclass(frozen=True)
class Answers:
    """One notebook's work. Most answers have one version; one that was redefined has up to three."""

    versions: dict[str, list[str]]
    written: dict[str, str]
    not_run: list[tuple[int, str, str]]  # cell number, first line, reason
    copied: list[str]


def _squeezed(text: str) -> str:
    return "".join(text.split())


class Reader:
    """Knows what was handed out, and so what in a notebook is the student's own."""

    def __init__(self, master: Master) -> None:
        self.master = master
        self.given = cells_of(master.copy)
        self.given_code = [replace(statement, cell=0) for statement in statements_of(self.given)]
        self.given_texts = {_squeezed(statement.text) for statement in self.given_code}
        self.functions = [name for name, task in master.exercises.items() if isinstance(task, Search)]
        public = [read_notebook(path.read_bytes()) for path in sorted(MASTERS.glob("*.ipynb"))]
        self.solutions = {
            (cell.grade_id.removesuffix(answer_id("")), _squeezed(solution))
            for notebook in [master.notebook, *public]
            for cell in cells_of(notebook)
            for solution in solutions_in(cell.source)
        }

    def belongs(self, data: bytes) -> bool:
        """Whether a file is an attempt at this homework."""
        try:
            return self._is_attempt(cells_of(read_notebook(data)))
        except InputError:
            return False

    def _is_attempt(self, cells: list[Cell]) -> bool:
        names = "|".join(map(re.escape, self.master.exercises))
        return any(
            re.search(rf"^[ \t]*(def +)?({names}) *[(=:]", cell.source, re.MULTILINE) for cell in cells
        )

    def read(self, data: bytes) -> Answers:
        """Raises InputError if the file is not a notebook, or not this homework."""
        cells = cells_of(read_notebook(data))
        if not self._is_attempt(cells):
            raise InputError(
                f"The notebook has none of the exercises of {self.master.name}. Is it the right one?"
            )
        code_ids = set(map(answer_id, self.master.exercises))
        cells = [replace(cell, kind="code") if cell.grade_id in code_ids else cell for cell in cells]
        own = statements_of(cells)
        code = Code(self.given_code + own, self.functions)  # so that a deleted import does no harm
        excerpts = {name: self._versions(name, code) for name in self.master.exercises}
        used = {statement for versions in excerpts.values() for version in versions for statement in version}
        everything = _squeezed("".join(cell.source for cell in cells))
        copied = {name for name, text in self.solutions if len(text) >= SHORTEST_COPY and text in everything}
        return Answers(
            {name: list(dict.fromkeys(map(joined, versions))) for name, versions in excerpts.items()},
            {name: self._written(name, cells) for name in self.master.points if name not in excerpts},
            [_reason(s) for s in own if s not in used and not s.is_import and not self._is_given(s)],
            [name for name in self.master.points if name in copied],
        )

    def _is_given(self, statement: Statement) -> bool:
        return _squeezed(statement.text) in self.given_texts

    def _versions(self, name: str, code: Code) -> list[list[Statement]]:
        """The answer as it stands at its check, after its last change, and at the end of the notebook."""
        statements = code.statements
        places = [index for index in code.affecting[name] if statements[index].cell]
        changed = [index for index in places if not self._is_given(statements[index])]
        last = statements[(changed or places or [-1])[-1]]
        after_last = sum(statement.cell <= last.cell for statement in statements)
        checks = [i for i, s in enumerate(statements) if s.cell and f".check({name})" in s.text]
        versions = [code.needed(name, end) for end in (*checks[:1], after_last, len(statements))]
        if last.node is None and name in last.sets:
            versions.insert(0, [last])  # so that the student hears of the syntax error
        attempts = [v for v in versions if any(name in s.sets and not self._is_given(s) for s in v)]
        return attempts or versions

    def _written(self, name: str, cells: list[Cell]) -> str:
        """The text in a question's cell, and in any new text cells just below it."""
        given = {cell.source.strip() for cell in self.given}
        texts, is_answer = [], False
        for cell in cells:
            is_new = cell.kind != "code" and cell.source.strip() not in given
            is_answer = cell.grade_id == name or (is_answer and is_new and not cell.grade_id)
            if is_answer and cell.source.strip() not in given:
                texts.append(cell.source.replace(TEXT_STUB, "").strip())
        return "\n\n".join(filter(None, texts))


def _reason(statement: Statement) -> tuple[int, str, str]:
    line = statement.text.strip().partition("\n")[0][:100]
    if statement.node is None:
        return statement.cell, line, "The cell is not valid Python."
    if line[1:].startswith(MAGIC):
        return statement.cell, line[1 + len(MAGIC) : -1], "Magics and shell commands are not run."
    return statement.cell, line, "No graded answer needs it."
