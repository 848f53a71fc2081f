"""What a teacher writes in a master notebook: a `Search` to write or mend, or a `Trap` to build."""

import hashlib
import inspect
import math
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any, NamedTuple

from gridbfs.errors import InputError
from gridbfs.homework.groups import UNFINISHED, Model, Tests, lesson_title, problem_for
from gridbfs.homework.marks import Mark, Part
from gridbfs.judging import ANYWHERE, GROUPS, Case, Problem, add_costs, cases, move_ends
from gridbfs.maze import Maze
from gridbfs.reading import parse
from gridbfs.running import Limits, Program, Runner, Wrapper, call

Function = Callable[..., Any]

PRACTICE_SEED = "practice"
_SMALL_CASES, _EDGE_ROUNDS, _LARGE_CASES = 200, 3, 13


class Slip(NamedTuple):
    """A likely mistake: what the model answer would do if its text `old` were changed to `new`."""

    name: str
    hint: str
    lesson: str
    old: str
    new: str


def _require_points(points: Mapping[Any, float]) -> None:
    if not points or not all(isinstance(p, int | float) and 0 < p < math.inf for p in points.values()):
        raise InputError(f"points must give each group a number above 0, not {points!r}.")


@dataclass(frozen=True, eq=False)
class Search:
    """A function to write or mend. `solution` is the model answer, and must agree with the `examples`."""

    solution: Function
    _: KW_ONLY
    points: Mapping[str, float]
    examples: Mapping[Maze | str, int]
    slips: Sequence[Slip] = ()
    unit: str = "moves"
    side: int = 150
    seconds: float = 2
    if_slow: str = "05"
    vary: Callable[[Maze, Random], Maze] | None = None

    def __post_init__(self) -> None:
        _require_points(self.points)
        if not set(self.points) <= set(GROUPS) or not self.examples:
            raise InputError(
                f"A Search needs an example or two, and points for some of: {', '.join(GROUPS)}."
            )
        for maze, expected in zip(self._samples, self.examples.values(), strict=True):
            if (got := call(self.solution, maze, ANYWHERE)) != expected:
                raise InputError(
                    f"The master must earn full marks, but {self.name} answers {got!r} and not {expected!r} "
                    f"on this example:\n{ANYWHERE.text(maze)}"
                )

    @property
    def name(self) -> str:
        return self.solution.__name__

    @cached_property
    def _samples(self) -> list[Maze]:
        return [maze if isinstance(maze, Maze) else read_picture(maze) for maze in self.examples]

    def slipped(self, slip: Slip) -> str:
        """The source of the model answer, with this mistake in it."""
        source = textwrap.dedent(inspect.getsource(self.solution))
        if slip.old not in source:
            raise InputError(
                f"{self.name} no longer contains {slip.old!r}. Update or delete the slip {slip.name!r}."
            )
        return source.replace(slip.old, slip.new)

    @cached_property
    def _models(self) -> list[Model]:
        models = []
        for slip in self.slips:
            names = dict(self.solution.__globals__)
            exec(self.slipped(slip), names)
            models.append(Model(*slip[:3], partial(call, names[self.name], form=ANYWHERE)))
        return models

    @cached_property
    def _problem(self) -> Problem:
        has_costs, own = "costs" in inspect.signature(self.solution).parameters, self.vary

        def vary(maze: Maze, rng: Random) -> Maze:
            maze = move_ends(add_costs(maze, rng) if has_costs else maze, rng)
            return own(maze, rng) if own else maze

        answer = partial(call, self.solution, form=ANYWHERE)
        fields = {"sides": (1, self.side), "samples": self._samples, "vary": vary}
        return problem_for(self.name, self.unit, self._models, answer=answer, **fields)

    def tests(self, seed: str) -> Tests:
        """The cases that a seed stands for. The seed cannot be worked out from them."""
        number = int(hashlib.sha256(f"{seed} {self.name}".encode()).hexdigest(), 16)
        draws: dict[str, Callable[[], list[Case]]] = {
            "small": lambda: cases(self._problem, "small", number, _SMALL_CASES),
            "edge": lambda: [
                c for n in range(_EDGE_ROUNDS) for c in cases(self._problem, "edge", number + n)
            ],
            "large": lambda: cases(self._problem, "large", number, _LARGE_CASES),
        }
        groups = {group: list(dict.fromkeys(draw())) for group, draw in draws.items() if group in self.points}
        return Tests(self._problem, groups, self.points, self.seconds, self.if_slow)

    def practice_cell(self) -> str:
        """The student's version of the cell that holds this exercise."""
        return (
            f"# Run this cell to check {self.name}. The long line holds the practice mazes.\n"
            "from gridbfs.homework import practice\n\n"
            f'exercise = practice("{self.tests(PRACTICE_SEED).packed(self._models)}")\n'
            f"exercise.check({self.name})"
        )

    def check(self, function: Function) -> Mark:
        """Mark a function on the practice cases, as a student's check would."""
        return replace(self.tests(PRACTICE_SEED).check(function), student_cell=self.practice_cell())


def read_picture(text: str) -> Maze:
    """A maze drawn in text, however far it is indented."""
    return parse("\n".join(line.strip() for line in text.splitlines()))


def _maze_as_text(maze: "object") -> str:
    if hasattr(maze, "walls"):
        from gridbfs.judging import ANYWHERE

        return ANYWHERE.text(maze)  # type: ignore[arg-type]
    return "\n".join(map("".join, maze)) if isinstance(maze, list | tuple) else str(maze)


@dataclass(frozen=True, eq=False)
class Trap:
    """A maze to build, in the variable `name`, on which `wrong` does not answer as `right` does.

    `points` maps a number of cells to what such a maze earns if it is no bigger than that.
    """

    name: str
    _: KW_ONLY
    wrong: Function
    right: Function
    points: Mapping[int, float]
    lesson: str = ""

    def __post_init__(self) -> None:
        _require_points(self.points)
        if not isinstance(self.name, str) or not self.name.isidentifier():
            raise InputError("A Trap starts with the name of the student's variable, in quotes.")

    def tests(self, seed: str) -> "Trap":
        return self

    def check(self, maze: object) -> Mark:
        """Mark a maze from the notebook."""
        return self._mark(_maze_as_text(maze), None)

    def mark(self, source: str, wrapper: Wrapper | None) -> Mark:
        """Mark the maze that `source` builds. Only its text comes back from the student's process."""
        source += f"{inspect.getsource(_maze_as_text)}\ndef _answer(): return _maze_as_text({self.name})\n"
        with Runner(Program(source, self.name, entry="_answer"), ANYWHERE, wrapper=wrapper) as runner:
            outcome = runner.run(Maze([[False, False]]))
        if outcome.status != "ok":
            result = UNFINISHED if outcome.status == "unfinished" else "no maze"
            return self._failed(
                result, outcome.message or f"The code that builds it ran out of {outcome.status}."
            )
        return self._mark(outcome.answer, wrapper)

    def _mark(self, text: str, wrapper: Wrapper | None) -> Mark:
        try:
            maze = read_picture(text)
        except InputError as error:
            return self._failed("no maze", str(error))
        cells = maze.walls.size
        if cells > max(self.points):
            return self._failed("too big", f"Your maze has {cells:,} cells, counting the walls.")
        with Runner(self.wrong, ANYWHERE, Limits(seconds=2), wrapper=wrapper) as runner:
            outcome = runner.run(maze)
        expected, title = str(call(self.right, maze, ANYWHERE)), self.wrong.__name__
        picture = "\n".join(map("".join, ANYWHERE.symbols(maze).tolist()))
        if outcome.status == "ok" and outcome.answer == expected:
            why = f"On your maze, {title} answers {expected}, and that is right.\n{picture}"
            return self._failed("not defeated", why, lesson_title(self.lesson))
        did = f"answers {outcome.answer}" if outcome.status == "ok" else "gives no answer"
        parts = self._parts(lambda most: "passed" if cells <= most else "too big")
        mistake = "" if cells <= min(self.points) else "A smaller maze would do"
        why = f"On your maze of {cells} cells, {title} {did}. The right answer is {expected}."
        return Mark(self.name, parts, why, mistake=mistake)

    def _parts(self, result: Callable[[int], str]) -> list[Part]:
        return [
            Part(f"at most {n} cells", p, result(n) == "passed", result(n)) for n, p in self.points.items()
        ]

    def _failed(self, result: str, why: str, lesson: str = "") -> Mark:
        return Mark(self.name, self._parts(lambda _: result), why, mistake=result.capitalize(), lesson=lesson)
