"""Methods, their cells, and a space together with the methods placed in it."""

from collections.abc import Mapping
from typing import Literal

from spacewright.errors import EditError
from spacewright.schemas.base import Shape, digest
from spacewright.schemas.sources import Evidence, Fingerprint
from spacewright.schemas.space import OUT_OF_SPACE, UNKNOWN, Choice, Module, Space

Status = Literal["stated", "inherited", "absent", "unknown", "reviewer"]
NEW = "new:"


class Conflict(Shape):
    """What the paper says, in a cell where the code shows something else."""

    choice: str
    """A uid, or the plain name of a choice that the module lacks."""
    evidence: tuple[Evidence, ...] = ()


class Cell(Shape):
    """One method's answer in one module, and how it is known."""

    status: Status = "unknown"
    choice: str | None = None
    """A choice's uid. None in an unknown cell, and in one that needs a new choice."""
    new: Choice | None = None
    """What the method does, where the module has no choice for it."""
    confidence: float = 1.0
    """The engine's estimate that the answer is right."""
    reason: str = ""
    evidence: tuple[Evidence, ...] = ()
    base: str = ""
    """The method that an inherited cell comes from."""
    searched: tuple[str, ...] = ()
    """What was looked for, in an absent or unknown cell."""
    runner_up: str | None = None
    """The uid of the next likeliest choice."""
    also_used: bool = False
    """The method seems to use the runner-up as well, so the two may not exclude each other."""
    conflict: Conflict | None = None
    basis: str = ""
    """Set by the pipeline: see `cell_basis`."""

    @property
    def quotes(self) -> tuple[Evidence, ...]:
        """Its evidence, then the paper's where the code contradicts that."""
        return (*self.evidence, *(self.conflict.evidence if self.conflict else ()))

    def label(self, module: Module) -> str:
        """The cell as tables show it: a choice id, `new:ID` or `unknown`."""
        if self.new:
            return NEW + self.new.id
        return module.choice(self.choice).id if self.choice else UNKNOWN


class Method(Shape):
    id: str
    name: str = ""
    """What its authors call it."""
    formerly: tuple[str, ...] = ()
    """Its ids before its file or row was renamed, oldest first. Decisions may still use them."""
    paper: str = ""
    code: str = ""
    variant: str = ""
    score: float | None = None
    year: int | None = None
    fingerprint: Fingerprint = Fingerprint()
    out_of_space: str = ""
    """Why the modules cannot express this method; empty if they can."""
    cells: dict[str, Cell] = {}
    """By module uid. A module without a cell is waiting to be assigned, and reads as unknown."""

    @property
    def first_id(self) -> str:
        return self.formerly[0] if self.formerly else self.id

    def renamed(self, name: str) -> "Method":
        return self.but(id=name, formerly=tuple(dict.fromkeys((*self.formerly, self.id))))

    def is_from(self, fingerprint: Fingerprint, variant: str) -> bool:
        """Whether it is this variant of these very sources."""
        return (self.fingerprint, self.variant) == (fingerprint, variant)

    def cell(self, module: Module) -> Cell:
        return self.cells.get(module.uid) or Cell()

    def coordinate(self, space: Space) -> dict[str, str]:
        """Each module's id with the cell's label."""
        return {
            module.id: OUT_OF_SPACE if self.out_of_space else self.cell(module).label(module)
            for module in space.modules
        }


class State(Shape):
    """What an edit acts on."""

    space: Space = Space()
    methods: dict[str, Method] = {}


def method_named(methods: Mapping[str, Method], name: str) -> Method | None:
    """The method that has this id, or had it."""
    return methods.get(name) or next((m for m in methods.values() if name in m.formerly), None)


def required_method(methods: Mapping[str, Method], name: str) -> Method:
    if method := method_named(methods, name):
        return method
    raise EditError(f"there is no method {name!r}; `spacewright show` lists them")


def cell_basis(method: Method, module: Module, cell: Cell) -> str:
    """A hash of what a cell rests on. The cell is up to date while this equals its `basis`.

    Names and other methods' choices are left out: a rename or one more paper reopens nothing.
    """
    choice = module.find(cell.choice)
    sources = (method.fingerprint.paper, method.fingerprint.code, method.variant)
    return digest(sources, module.role, choice.definition if choice else "")
