"""The cases that a search must pass, in groups, and their packed form in a student's copy."""

import base64
import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from gridbfs.errors import InputError
from gridbfs.homework.marks import Mark, Part
from gridbfs.judging import (
    ANYWHERE,
    LESSONS,
    MISTAKES,
    Case,
    Mistake,
    Problem,
    Report,
    answers_like,
    judge_cases,
)
from gridbfs.maze import Maze
from gridbfs.running import Limits, Program, Wrapper
from gridbfs.views import report as reports

# The judge's own diagnoses that hold whatever the moves are.
GENERAL_MISTAKES = ("rows-cols-swapped", "unreachable-goal", "one-too-many")
RESULTS = {
    "AC": "passed",
    "WA": "wrong answer",
    "TLE": "too slow",
    "MLE": "out of memory",
    "RE": "crashed",
    "CE": "not valid Python",
}
UNFINISHED = "not finished yet"


class Model(NamedTuple):
    """A known mistake, and the answer that it gives on a maze."""

    name: str
    hint: str
    lesson: str
    answer: Callable[[Maze], Any]


def problem_for(name: str, unit: str, models: Sequence[Model], **fields: Any) -> Problem:
    known = [Mistake(m.name, m.name, m.hint, m.lesson, answers_like(m.answer)) for m in models]
    mistakes = [*known, *(MISTAKES[general] for general in GENERAL_MISTAKES)]
    return Problem(
        name, replace(ANYWHERE, unit=unit), mistakes=mistakes, lessons={"unreachable-goal": "01"}, **fields
    )


def lesson_title(lesson: str) -> str:
    return f"{lesson} {LESSONS.get(lesson, '')}".strip()


@dataclass(frozen=True)
class Tests:
    """One search exercise, ready to mark."""

    problem: Problem
    groups: Mapping[str, list[Case]]
    points: Mapping[str, float]
    seconds: float
    if_slow: str

    def check(self, function: Callable[..., Any]) -> Mark:
        """Mark a function from the notebook."""
        return self._mark(Program.of(function), None)

    def mark(self, source: str, wrapper: Wrapper | None) -> Mark:
        """Mark the function that `source` defines."""
        return self._mark(Program(source, self.problem.name, entry=self.problem.name), wrapper)

    def _mark(self, program: Program, wrapper: Wrapper | None) -> Mark:
        limits = Limits(self.seconds, megabytes=512, output_bytes=16 << 20)
        first: Report | None = None
        parts = []
        for group, cases in self.groups.items():
            if not first or first.maze is not None:  # with no maze to blame, every group would end alike
                report = judge_cases(
                    self.problem, program, cases, limits=limits, wrapper=wrapper, explained=not first
                )
            first = first or (None if report.passed else report)
            result = UNFINISHED if report.unfinished else RESULTS[report.verdict]
            parts.append(Part(group, self.points[group], report.passed, result))
        if first is None:
            return Mark(self.problem.name, parts)
        mistake = next(part.result for part in parts if not part.passed).capitalize()
        lesson = self.if_slow if first.verdict in ("TLE", "MLE") else ""
        if first.diagnosis:
            mistake, lesson = first.diagnosis.name, first.diagnosis.lesson
        return Mark(self.problem.name, parts, str(first), reports.card(first), mistake, lesson_title(lesson))

    def packed(self, models: Sequence[Model]) -> str:
        """The cases and their answers as one line of text. No code goes in."""

        def plain(case: Case) -> dict[str, Any]:
            maze = case.maze
            return {
                "walls": maze.walls.astype(int).tolist(),
                "costs": None if maze.costs is None else maze.costs.tolist(),
                "ends": [maze.start, maze.goal],
                "breaks": maze.breaks,
                "kind": case.kind,
                "expected": case.expected,
                "slips": [model.answer(maze) for model in models if maze.walls.size < 2500],
            }

        data: dict[str, Any] = {"name": self.problem.name, "unit": self.problem.format.unit}
        data["points"] = dict(self.points)
        data |= {"seconds": self.seconds, "if_slow": self.if_slow, "slips": [model[:3] for model in models]}
        data |= {"groups": {group: list(map(plain, cases)) for group, cases in self.groups.items()}}
        return base64.b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)).decode()


def practice(packed: str) -> Tests:
    """The practice cases in a student's copy."""
    try:
        data = json.loads(zlib.decompress(base64.b64decode(packed)))
    except (ValueError, zlib.error):
        raise InputError("This check has been damaged. Copy the cell again from a fresh notebook.") from None
    answers: list[dict[Maze, Any]] = [{} for _ in data["slips"]]

    def case(plain: dict[str, Any]) -> Case:
        maze = Maze(
            np.array(plain["walls"], bool), *plain["ends"], breaks=plain["breaks"], costs=plain["costs"]
        )
        for table, answer in zip(answers, plain["slips"], strict=False):
            table[maze] = answer
        return Case(maze, plain["expected"], plain["kind"])

    groups = {group: list(map(case, cases)) for group, cases in data["groups"].items()}
    models = [
        Model(name, hint, lesson, t.get)
        for (name, hint, lesson), t in zip(data["slips"], answers, strict=True)
    ]
    problem = problem_for(data["name"], data["unit"], models, answer=None)
    return Tests(problem, groups, data["points"], data["seconds"], data["if_slow"])
