"""The audit screen."""

from spacewright.review.audit import Audit, Judge, Sampled, Scope
from spacewright.review.editing import Preview
from spacewright.review.ui.evidence import cell_lines, preview_lines
from spacewright.review.ui.flows import ask_answer, runner_up_of, show_context
from spacewright.review.ui.lines import (
    BAD,
    FAINT,
    GOOD,
    NAME,
    Line,
    Lines,
    hanging,
    paragraph,
)
from spacewright.review.ui.prompts import Confirm, Flow, pick
from spacewright.review.ui.shell import Key, Shell, progress_line
from spacewright.schemas.text import counted


class AuditApp(Shell):
    introduction = (
        "These cells were drawn at random from the mapped methods. Say of each whether its "
        "answer is right; `spacewright report` gives the error rate."
    )

    def __init__(self, audit: Audit) -> None:
        super().__init__(
            [
                Key("a", "right", "The answer is right.", self._confirm),
                Key(
                    "c", "correct", "Give the right answer, here or wherever alike.", self._correct
                ),
                Key("x", "runner-up", "Correct it to the runner-up.", self._runner_up),
                Key("s", "skip", "Go to the next unchecked cell.", self._skip),
                Key("o", "context", "Open the text around the quote.", self._surroundings),
                Key("u", "undo", "Your last verdict of this sitting.", self._undo),
            ]
        )
        self.audit = audit
        self.sampled = next((s for s in audit.sample if not audit.check(s)), audit.sample[0])
        self._judged: list[Sampled] = []

    def draw(self) -> None:
        audit, width = self.audit, self.text_width
        checks = [check for sampled in audit.sample if (check := audit.check(sampled))]
        words = f"checked, {sum(not check.right for check in checks)} wrong"
        self.top.show([progress_line(audit.reviewer, len(checks), len(audit.sample), words)])
        self.list.frame("Sample")
        self.list.show([self._row(s) for s in audit.sample], self.sampled, rewind=False)
        method, module = audit.cell(self.sampled)
        cell = method.cell(module)
        answer = cell.new or module.find(cell.choice)
        lines = [
            *paragraph(module.role, width),
            *hanging(
                [(cell.label(module) + "  ", NAME)], answer.definition if answer else "", width
            ),
            Line(),
        ]
        for choice in module.choices:
            if choice is not answer:
                lines += hanging([f"{choice.id}  "], choice.definition, width, FAINT)
        self.detail.frame(f"{method.id} · {module.id}")
        self.detail.show(lines)
        self.evidence.frame("Evidence")
        self.evidence.show(cell_lines(method, module, width))

    def _row(self, sampled: Sampled) -> Line:
        check, module = self.audit.check(sampled), self.audit.cell(sampled)[1]
        mark = ("· ", "") if not check else ("✓ ", GOOD) if check.right else ("✗ ", BAD)
        return Line([mark, f"{module.id}: {sampled.method}"], sampled)

    def moved(self, pane: Lines) -> None:
        if pane is self.list:
            self.sampled = pane.target
            self.draw()

    def _skip(self) -> None:
        sample = self.audit.sample
        place = sample.index(self.sampled) + 1
        unchecked = (s for s in (*sample[place:], *sample[:place]) if not self.audit.check(s))
        self.sampled = next(unchecked, self.sampled)
        self.draw()

    def _do(self, judge: Judge) -> None:
        self.audit.do(judge)
        self._judged.append(self.sampled)
        self._skip()

    def _confirm(self) -> None:
        self._do(Judge(action="confirm", **self.sampled._asdict()))

    def _correct(self) -> Flow:
        choice, definition = yield from ask_answer(*self.audit.cell(self.sampled))
        yield from self._correct_to(choice, definition)

    def _runner_up(self) -> Flow:
        yield from self._correct_to(runner_up_of(*self.audit.cell(self.sampled)))

    def _correct_to(self, choice: str, definition: str = "") -> Flow:
        judge = Judge(
            action="correct", choice=choice, definition=definition, **self.sampled._asdict()
        )
        scopes: list[Scope] = ["same-evidence", "same-answer"]
        options = [
            (
                scope,
                f"also those with the {scope.replace('-', ' ')}",
                counted(len(others), "mapping"),
            )
            for scope in scopes
            if (others := self.audit.sharing(self.sampled, scope))
        ]
        if options and self.audit.changes(judge):
            judge = judge.but(
                scope=(yield pick("Correct", [("one", "this one only", ""), *options]))
            )
        if judge.scope != "one":
            change = Preview(edits=(), cells=tuple(self.audit.changes(judge)))
            yield Confirm("Correct all of these?", lambda width: preview_lines(change, width))
        self._do(judge)

    def _undo(self) -> None:
        self.audit.undo()
        self.sampled = self._judged.pop()
        self.draw()

    def _surroundings(self) -> Flow:
        method, module = self.audit.cell(self.sampled)
        quotes = method.cell(module).quotes
        yield from show_context(self.audit.origin(self.sampled), method.id, quotes)
