"""The proposer that has a model write a program, and then finds out what the program really is."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from spacewright.engines.llm.asker import Prompt
from spacewright.engines.llm.engine import LanguageModelEngine
from spacewright.errors import AnswerError, WaitingForAnswers
from spacewright.explore.daps import repeated
from spacewright.explore.drafts import DraftReply, LessonReply, program_of
from spacewright.explore.history import Attempt, Outcome, Plan, total_cost
from spacewright.explore.run import Run
from spacewright.papers.runs.steps import change_between
from spacewright.pipeline.assign import Job, assign
from spacewright.pipeline.ingest import Library
from spacewright.pipeline.roster import method_of
from spacewright.progress import Progress
from spacewright.schemas.base import digest
from spacewright.schemas.sources import Source

REFLECTIONS = ("novelty", "mistakes")
_UNSCORED = Outcome(failure="not evaluated")


class Coder:
    def __init__(self, run: Run, engine: LanguageModelEngine) -> None:
        self._run, self._known, self._settings = run, run.known, run.settings
        self._engine, self._interview = engine, engine.interview

    def attempt(
        self, plan: Plan, earlier: Sequence[Attempt], evaluate: Callable[[str], Outcome]
    ) -> Attempt:
        """Carry out `plan`, knowing of `earlier` alone, so that it asks the same when resumed."""
        if plan.given:
            text = self._settings.programs[plan.step - 1].text
            seed = Attempt(plan=plan, outcome=_UNSCORED, name=Path(plan.given).stem, program=text)
            return self._placed(_scored(seed, evaluate), earlier)
        draft = Attempt(plan=plan, outcome=_UNSCORED)
        try:
            draft = self._ask(draft, "propose")
        except AnswerError as error:
            return draft.but(outcome=Outcome(failure=str(error)))
        for turn in range(self._settings.reflections):
            with suppress(AnswerError):
                draft = self._ask(draft, REFLECTIONS[turn % len(REFLECTIONS)], turn)
        if reason := self._repeats(draft, earlier):
            return draft.but(outcome=Outcome(failure=f"dropped unevaluated: {reason}"))
        draft = _scored(draft, evaluate)
        for turn in range(self._settings.repairs):
            with suppress(AnswerError):
                if draft.score is None:
                    draft = _scored(self._ask(draft, "repair", turn), evaluate)
        return self._analysed(draft, earlier)

    def _repeats(self, draft: Attempt, earlier: Sequence[Attempt]) -> str:
        if same := next((a for a in earlier if a.program == draft.program), None):
            return f"the program is that of step {same.label}"
        accepted = [a for a in earlier if a.description and self._run.history.improved(a)]
        if self._settings.memory and (alike := repeated(draft.description, accepted)):
            return f"it repeats the edit of step {alike.label}"
        return ""

    def _ask(self, draft: Attempt, turn: str, number: int = 0) -> Attempt:
        parent = self._run.history.parent(draft.plan)
        base = draft.program or (parent.program if parent else "")

        def check(reply: DraftReply) -> None:
            if program_of(reply, base).split() == base.split() and turn in ("propose", "repair"):
                raise ValueError("the program is unchanged; give a new `program` or `patches`")
            if not (reply.description or draft.description):
                raise ValueError("give a `description`")

        # Under parallel curation every step has the same prompt, and needs a draw of its own.
        sample = int(digest(self._settings.seed or 0, draft.step, number), 16)
        prompt = self._fitted(draft, turn)
        reply = self._interview.asker.ask(prompt, DraftReply, check, sample=sample)
        return draft.but(
            name=reply.name or draft.name,
            description=reply.description or draft.description,
            program=program_of(reply, base),
        )

    def _fitted(self, draft: Attempt, turn: str) -> Prompt:
        """Where room is short, the last programs go, and then the last steps altogether."""
        shown = [self._run.history.attempts[step] for step in draft.plan.shown if turn != "repair"]
        programs = len(shown)
        while True:
            values = {"shown": shown, "programs": programs, "draft": draft, "turn": turn}
            prompt = self._prompt("explore_propose", **values)
            if len(shown) <= 1 or self._interview.spare(prompt, DraftReply) >= 0:
                return prompt
            if programs > 1:
                programs = programs * 3 // 4
            else:
                shown = shown[: len(shown) * 3 // 4]

    def _prompt(self, name: str, **values: object) -> Prompt:
        render, space = self._interview.templates.render, self._known.space
        common = {"task": self._run.task.task or space.task, "metric": self._run.task.metric}
        user = render(name, space=space, better=self._settings.better, **common, **values)
        return Prompt(name=name, system=render("explore_system"), user=user)

    def _analysed(self, attempt: Attempt, earlier: Sequence[Attempt]) -> Attempt:
        try:
            lesson = self._lesson(attempt) if self._settings.lessons else ""
        except WaitingForAnswers:
            self._placed(attempt, earlier)  # Its request can be answered in the same round.
            raise
        return self._placed(attempt, earlier).but(lesson=lesson)

    def _lesson(self, attempt: Attempt) -> str:
        parent = self._run.history.parent(attempt.plan)
        change = change_between(parent.program if parent else "", attempt.program)
        prompt = self._prompt("explore_lesson", attempt=attempt, parent=parent, change=change)
        try:
            return self._interview.asker.ask(prompt, LessonReply).lesson
        except AnswerError:
            return ""

    def _placed(self, attempt: Attempt, earlier: Sequence[Attempt]) -> Attempt:
        """The program alone is read: what its author says of it is no evidence."""
        label, space, quiet = attempt.label, self._known.space, Progress()
        source = Source(
            id=label, root=Path(), code=label + self._run.suffix, inline_code=attempt.program
        )
        library = Library(quiet)
        material = library.material(source)
        if not material.passages:
            return attempt
        job = Job(method_of(source).but(fingerprint=material.fingerprint), source, space.modules)
        others = [other.placed for other in earlier if other.placed]
        method = assign(self._known, [job], self._engine, library, quiet, others).given.get(label)
        if not method:
            return attempt
        engine = self._engine.record.model
        return attempt.but(placed=method, coordinate=method.coordinate(space), engine=engine)


def _scored(draft: Attempt, evaluate: Callable[[str], Outcome]) -> Attempt:
    outcome = evaluate(draft.program)
    return draft.but(outcome=outcome, cost=total_cost(draft.cost, outcome.cost))
