"""A design space: a DAG of modules, each with mutually exclusive choices.

A module or choice has an `id`, the name that people see and may change, and a `uid`, which never
changes. A uid holds a colon and an id never does, so either can be given to find one.
"""

from collections import Counter
from collections.abc import Iterable
from graphlib import CycleError
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    SerializerFunctionWrapHandler,
    StringConstraints,
    field_serializer,
    model_validator,
)

from spacewright.errors import EditError
from spacewright.schemas.base import Shape, Stored, unused
from spacewright.schemas.dag import depths_in

NONE = "none"
UNKNOWN = "unknown"
OUT_OF_SPACE = "out-of-space"
NONE_DEFINITION = "The method does without this step."


def check_id(name: str) -> str:
    if not name or ":" in name or not name.isprintable() or name != name.strip():
        raise EditError(f"{name!r} cannot be an id: use one line of text without a colon")
    if name.lower() in (UNKNOWN, OUT_OF_SPACE):
        raise EditError(f"{name!r} is reserved for cells without a choice: use another id")
    return name


def _listed(value: object) -> object:
    """People write `after: encoder`, or leave it empty, where a list is meant."""
    if value is None or isinstance(value, str):
        return [name.strip() for name in (value or "").split(",") if name.strip()]
    return value


Text = Annotated[str, StringConstraints(strip_whitespace=True)]
Id = Annotated[Text, AfterValidator(check_id)]


class Choice(Shape):
    id: Id
    uid: str = ""
    """Given when the choice first enters a space."""
    definition: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, value: object) -> object:
        return {"id": value} if isinstance(value, str) else value


class Module(Shape):
    id: Id
    uid: str = ""
    """Given when the module first enters a space."""
    role: Text = ""
    after: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """The modules that feed this one: uids in memory, ids in a file."""
    choices: Annotated[tuple[Choice, ...], BeforeValidator(_listed)] = ()

    def find(self, name: str | None) -> Choice | None:
        return next((choice for choice in self.choices if name in (choice.uid, choice.id)), None)

    def choice(self, name: str) -> Choice:
        if found := self.find(name):
            return found
        known = ", ".join(choice.id for choice in self.choices) or "no choices"
        raise EditError(f"module {self.id} has no choice {name!r}; it has {known}")


class Space(Stored):
    task: Text = ""
    version: str = ""
    """Set in a published space only."""
    modules: tuple[Module, ...] = ()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        modules = identified(self.modules, ())
        uids = {name: module.uid for module in modules for name in (module.uid, module.id)}
        linked = (
            module.but(after=tuple(sorted({uids.get(name, name) for name in module.after})))
            for module in modules
        )
        object.__setattr__(self, "modules", tuple(linked))
        self.check()
        return self

    @field_serializer("modules", mode="wrap")
    def _edges_by_id(self, modules: Any, handler: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # No return annotation: pydantic would publish it as the field's JSON Schema.
        return handler(tuple(m.but(after=self.feeders(m)) for m in modules))

    def find(self, name: str | None) -> Module | None:
        return next((module for module in self.modules if name in (module.uid, module.id)), None)

    def module(self, name: str) -> Module:
        if found := self.find(name):
            return found
        known = ", ".join(module.id for module in self.modules) or "no modules"
        raise EditError(f"the space has no module {name!r}; it has {known}")

    def feeders(self, module: Module) -> tuple[str, ...]:
        """The ids of the modules that feed `module`."""
        return tuple(other.id for other in self.modules if other.uid in module.after)

    def depths(self) -> dict[str, int]:
        """Each module's longest distance from an input of the DAG, by uid."""
        try:
            return depths_in({module.uid: module.after for module in self.modules})
        except CycleError as error:
            path = " -> ".join(self.module(uid).id for uid in error.args[1])
            raise EditError(f"data would flow in a cycle ({path}); unlink one edge") from None

    def in_flow_order(self) -> Self:
        """Sorted, so that equal spaces are equal however they came about."""
        depths = self.depths()
        modules = (
            module.but(choices=tuple(sorted(module.choices, key=lambda c: (c.id != NONE, c.id))))
            for module in sorted(self.modules, key=lambda module: (depths[module.uid], module.id))
        )
        return self.but(modules=tuple(modules))

    def check(self) -> None:
        """Raise EditError unless names are unique and the edges form a DAG."""
        _require_unique((module.id for module in self.modules), "modules are called")
        _require_unique(all_uids(self.modules), "modules or choices have the uid")
        uids = {module.uid for module in self.modules}
        for module in self.modules:
            if module.id == "method":
                raise EditError("'method' names the first column of every table: use another id")
            _require_unique((c.id for c in module.choices), f"choices of {module.id} are called")
            for name in module.after:
                if name not in uids:
                    raise EditError(f"module {module.id} comes after {name!r}, which is no module")
        self.depths()


def _require_unique(names: Iterable[str], what: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise EditError(f"two {what} {name!r}; rename one or merge them")


def all_uids(modules: Iterable[Module]) -> list[str]:
    uids = (uid for m in modules for uid in (m.uid, *(choice.uid for choice in m.choices)))
    return list(filter(None, uids))


def identified(modules: tuple[Module, ...], taken: Iterable[str]) -> tuple[Module, ...]:
    """`modules` with every missing uid made from the present name, so that rebuilds agree."""
    used = {*taken, *all_uids(modules)}

    def fresh(name: str) -> str:
        uid = unused(name, used)
        used.add(uid)
        return uid

    result = []
    for module in modules:
        uid = module.uid or fresh(f"m:{module.id}")
        choices = (c.but(uid=c.uid or fresh(f"c:{uid[2:]}/{c.id}")) for c in module.choices)
        result.append(module.but(uid=uid, choices=tuple(choices)))
    return tuple(result)
