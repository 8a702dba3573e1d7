"""Which choice does this method take in each module?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacewright.engines.llm.asker import Prompt, TooLong
from spacewright.engines.llm.passages.excerpt import Budget, Reader, fit, in_turn, size_of
from spacewright.engines.llm.passages.search import names_of
from spacewright.engines.llm.passages.words import stems_of
from spacewright.engines.llm.questions.cells import CellsReply, read_cells
from spacewright.engines.llm.questions.grammars import cells_grammar
from spacewright.engines.llm.questions.interview import Interview, cited
from spacewright.engines.llm.questions.summarize import core_passages
from spacewright.schemas.answers import Assignment, Operation, Summary
from spacewright.schemas.base import slug
from spacewright.schemas.method import Cell, State
from spacewright.schemas.sources import Material, Passage
from spacewright.schemas.space import Module, Space

PAPER = Budget(share=0.55, least=24_000, most=48_000)
PAPER_BESIDE_SUMMARY = Budget(share=0.05, least=2_000, most=4_500)
CODE = Budget(share=1, least=0, most=100_000)
CODE_BESIDE_PAPER = Budget(share=1, least=0, most=50_000)
HITS_PER_MODULE = 5
# The second look, for each module still open and in all.
_SEARCHED_PER_MODULE = 3_000
_SEARCHED = 20_000
_REMINDER = Budget(share=0.025, least=1_200, most=2_000)
_FEWEST_PASSAGES = 4


@dataclass(frozen=True)
class Placing:
    """One method on its way into one space."""

    interview: Interview
    space: Space
    reader: Reader
    operations: Sequence[Operation] = ()

    def first_passages(self, modules: Sequence[Module]) -> list[Passage]:
        """What speaks of each module, then what describes the method, most important first."""
        reader = self.reader
        rankings = [reader.search.about(module) for module in sorted(modules, key=self._covered)]
        paper_hits, code_hits = (
            in_turn([p for p in found if p.kind == kind][:HITS_PER_MODULE] for found in rankings)
            for kind in ("paper", "code")
        )
        if self.operations:
            paper = reader.best("paper", PAPER_BESIDE_SUMMARY, paper_hits)
        else:
            front = [p for p in reader.passages if p.part in ("title", "abstract")]
            paper = reader.best("paper", PAPER, in_turn([front, paper_hits]))
        code = reader.best("code", CODE_BESIDE_PAPER if paper else CODE, code_hits)
        return in_turn([paper, code])

    def _covered(self, module: Module) -> int:
        """How well the summary seems to speak of `module`, which then needs passages less."""
        words = set(stems_of(" ".join([module.role, *names_of(module)])))
        named = (stems_of(f"{op.role} {op.choice}") for op in self.operations)
        return max((len(words.intersection(stems)) for stems in named), default=0)

    def prompt(
        self, modules: Sequence[Module], wanted: list[Passage], earlier: dict[str, Cell]
    ) -> tuple[Prompt, list[Passage]]:
        asked = {module.uid for module in modules}

        def write(passages: list[Passage]) -> Prompt:
            return self.interview.prompt(
                "assign",
                task=self.space.task,
                modules=modules,
                others=[module for module in self.space.modules if module.uid not in asked],
                operations=self.operations,
                source=self.reader.excerpt(passages),
                earlier={m.id: earlier[m.uid] for m in modules if m.uid in earlier},
            )

        return self.interview.fitted(write, wanted, CellsReply)

    def ask(
        self, modules: Sequence[Module], wanted: list[Passage], earlier: dict[str, Cell]
    ) -> tuple[Assignment, set[str]]:
        """The cells, and the ids of the passages that every part of the question showed."""
        try:
            return self._ask_once(modules, wanted, earlier)
        except TooLong:
            if len(modules) == 1 and len(wanted) <= _FEWEST_PASSAGES:
                raise
        if len(modules) == 1:
            return self.ask(modules, wanted[: len(wanted) // 2], earlier)
        middle = len(modules) // 2
        (left, seen), (right, also_seen) = (
            self.ask(half, wanted if earlier else self.first_passages(half), earlier)
            for half in (modules[:middle], modules[middle:])
        )
        both = left.but(
            cells=left.cells | right.cells, out_of_space=right.out_of_space and left.out_of_space
        )
        return both, seen & also_seen

    def _ask_once(
        self, modules: Sequence[Module], wanted: list[Passage], earlier: dict[str, Cell]
    ) -> tuple[Assignment, set[str]]:
        prompt, shown = self.prompt(modules, wanted, earlier)
        crowded = len(shown) < len(wanted) and sum(map(size_of, shown)) < len(prompt.user) / 3
        if crowded and len(modules) > 1:
            raise TooLong("the modules leave too little room for the source")
        citable = self.reader.citable(shown) | {op.id: op.evidence for op in self.operations}

        def read(reply: CellsReply) -> Assignment:
            return Assignment(
                cells=read_cells(reply, modules, citable),
                out_of_space=reply.out_of_space,
                name=reply.name,
                base=reply.base,
                base_evidence=cited(reply.base_evidence, citable),
            )

        def check(reply: CellsReply) -> None:
            read(reply)

        prompt = prompt.but(grammar=cells_grammar(CellsReply, citable, modules))
        reply = self.interview.asker.ask(prompt, CellsReply, check)
        return read(reply), {passage.id for passage in shown}

    def look_again(
        self, modules: Sequence[Module], first: dict[str, Cell], seen: set[str]
    ) -> dict[str, Cell]:
        """New answers where a search of the whole source turns up something that was not seen."""
        summarized = core_passages(self.reader) if self.operations else []
        read = {p.id: p.text for p in summarized}
        read |= {p.id: p.text for p in self.reader.passages if p.id in seen}
        leads = {m.uid: self._leads(m, first[m.uid], seen, read) for m in modules}
        reopened = [module for module in modules if leads[module.uid]]
        if not reopened:
            return {}
        reminder = self.reader.digest(_REMINDER)
        context = in_turn(self._context(module, first[module.uid]) for module in reopened)
        wanted = [*fit(in_turn(leads.values()), _SEARCHED), *context, *reminder]
        second, _ = replace(self, operations=()).ask(reopened, wanted, first)
        # The second request saw less of the source, so only a finding replaces a first answer.
        return {
            uid: cell
            for uid, cell in second.cells.items()
            if cell.status not in ("unknown", first[uid].status)
        }

    def _context(self, module: Module, cell: Cell) -> list[Passage]:
        """What the first answer rested on, or else what speaks of the module."""
        return self.reader.behind(cell.evidence)[:3] or self.reader.search.about(module)[:2]

    def _leads(
        self, module: Module, cell: Cell, seen: set[str], read: dict[str, str]
    ) -> list[Passage]:
        if cell.status not in ("absent", "unknown"):
            return []
        found = [p for p in self.reader.search.about(module, cell.searched) if p.id not in seen]
        if cell.status == "absent":
            mentions = self.reader.search.mentions
            news = {passage.id for term in cell.searched for passage in mentions(term, read)}
            found = [passage for passage in found if passage.id in news]
        return fit(found, _SEARCHED_PER_MODULE)


def assign(
    interview: Interview,
    known: State,
    modules: Sequence[Module],
    material: Material,
    summary: Summary | None,
) -> Assignment:
    if not modules:
        return Assignment()
    operations = summary.operations if summary else ()
    placing = Placing(interview, known.space, Reader(material), operations)
    first, seen = placing.ask(modules, placing.first_passages(modules), {})
    if first.out_of_space:
        return first
    cells = first.cells | placing.look_again(modules, first.cells, seen)
    based = {uid: cell.but(base=_method_id(cell.base, known)) for uid, cell in cells.items()}
    return first.but(cells=based)


def _method_id(name: str, known: State) -> str:
    """The id of the known method of this name, or else the name."""
    if not (wanted := slug(name)):
        return name
    alike = (m.id for m in known.methods.values() if wanted in (slug(m.id), slug(m.name)))
    return next(alike, name)
