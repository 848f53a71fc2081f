"""From a failure to a report: name the mistake, then find the simplest maze that shows it."""

from collections.abc import Sequence
from dataclasses import replace

from gridbfs.judging import suite
from gridbfs.judging.evidence import Evidence, Mistake
from gridbfs.judging.examiner import BIG, Examiner, Trial
from gridbfs.judging.growth import Growth, after_limit
from gridbfs.judging.mistakes import MISTAKES
from gridbfs.judging.problem import Case
from gridbfs.judging.report import Diagnosis, Report, Verdict
from gridbfs.judging.shrinking import shrink, size

_VERDICTS: dict[str, Verdict] = {"ok": "WA", "output": "WA", "time": "TLE", "memory": "MLE", "compile": "CE"}
_STARTING_POINTS = 3
_SECONDS_BEHIND_PRINTS = 5.0


def report(examiner: Examiner, failure: Trial | None = None, found: Sequence[Mistake] = ()) -> Report:
    """The plain facts of a failure, or of a pass."""
    problem, runner = examiner.problem, examiner.runner
    tally = examiner.passed, examiner.slowest
    facts = Report("AC", problem.name, problem.format, runner.program, runner.limits, *tally, problem.asks)
    named = (Diagnosis(m.id, m.name, m.hint, problem.lessons.get(m.id, m.lesson)) for m in found)
    facts = replace(facts, diagnoses=tuple(named))
    if failure is None:
        return facts
    case, status = failure.case, failure.outcome.status
    facts = replace(facts, verdict=_VERDICTS.get(status, "RE"), outcome=failure.outcome)
    if status in ("compile", "unfinished"):
        return facts
    route = problem.route(case.maze) if problem.route and case.maze.walls.size <= BIG else ()
    return replace(facts, maze=case.maze, kind=case.kind, expected=str(case.expected), route=tuple(route))


def explain(examiner: Examiner, failure: Trial, given: Sequence[Case] | None = None) -> Report:
    """Everything that can be learnt about a failure. With `given`, there are no other cases to try."""
    if failure.outcome.status in ("compile", "unfinished"):
        return report(examiner, failure)
    examiner.progress.stage("looking for the cause")
    if failure.slow and failure.case.kind in examiner.problem.kinds() and given is None:
        return explain_growth(examiner, failure, after_limit(examiner, failure))
    if failure.outcome.status == "output":
        return report(examiner, failure, [MISTAKES["extra-output"]])
    evidence = Evidence(examiner, failure, given=given)
    if failure.chatty and failure.case.maze.walls.size > 1:
        return _behind_prints(evidence)
    return report(examiner, *_wrong_answer(evidence))


def explain_growth(examiner: Examiner, failure: Trial, growth: Growth | None) -> Report:
    """A report on a program that is too slow or too big."""
    evidence = Evidence(examiner, failure, growth)
    suspects = (mistake for mistake in examiner.problem.mistakes if mistake.verdict != "WA")
    found = next(([mistake] for mistake in suspects if growth and mistake.shows(evidence)), [])
    facts = replace(report(examiner, failure, found), growth=growth)
    # A queue full of copies runs out of time and memory at nearly the same moment; memory is the cause.
    return replace(facts, verdict="MLE") if found and found[0].verdict == "MLE" else facts


def _wrong_answer(evidence: Evidence) -> tuple[Trial, list[Mistake]]:
    """The simplest counterexample, and the mistake if there is proof of one."""
    examiner, first = evidence.examiner, evidence.first
    suspects = (MISTAKES["reads-input-wrongly"], *(m for m in examiner.problem.mistakes if m.verdict == "WA"))
    found = next(([mistake] for mistake in suspects if evidence.ample and mistake.shows(evidence)), [])
    general = evidence.failures  # a failure on the single cell is shown only when there is no other
    model = first if first.case.maze.walls.size > 1 or not general else general[0]

    def fails(trial: Trial) -> bool:
        alike = (trial.outcome.status, trial.outcome.line) == (model.outcome.status, model.outcome.line)
        fit = trial.case.maze.walls.size > 1 and all(mistake.typical(trial) for mistake in found)
        return not trial.passed and alike and fit and trial.chatty == model.chatty

    failures = sorted(filter(fails, general), key=size)[:_STARTING_POINTS]
    if not failures or first.slow:
        return first, found
    examiner.progress.stage("shrinking the maze")
    best = shrink(examiner, failures, fails) if evidence.given is None else failures[0]
    confirmed = examiner.trial(best.case, fresh=True)
    return (confirmed, found) if fails(confirmed) else (first, [])


def _behind_prints(evidence: Evidence) -> Report:
    """Judge the search again, by the last number that it prints or else the first."""
    examiner, extra = evidence.examiner, MISTAKES["extra-output"]
    chatty = [trial for trial in evidence.trials if trial.chatty]
    pick = max((-1, 0), key=lambda n: sum(replace(trial, pick=n).passed for trial in chatty))
    if evidence.given is not None:
        right = all(replace(trial, pick=pick).passed for trial in evidence.survey)
        return replace(report(examiner, min(chatty, key=size), [extra]), search_is_right=right or None)
    examiner.pick = pick
    cases = (*suite.edge(examiner.problem, 0), *suite.small(examiner.problem, 0, slice(4)))
    wrong = examiner.first_failure(cases, _SECONDS_BEHIND_PRINTS, examiner.moment)
    if wrong and not wrong.slow and wrong.outcome.status != "output":
        evidence.first = wrong
        example, found = _wrong_answer(evidence)
        # If hardly any answer is right, the number picked may not be the answer at all.
        sure = found or sum(trial.passed for trial in evidence.trials) > len(evidence.trials) / 3
        facts = report(examiner, example, [extra, *found])
        return replace(facts, search_is_right=False if sure else None)
    examiner.pick = None
    example = shrink(examiner, [min(chatty, key=size)], lambda trial: trial.chatty and size(trial)[0] > 1)
    return replace(report(examiner, example, [extra]), search_is_right=None if wrong else True)
