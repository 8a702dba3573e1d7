"""A state while edits change it. Every step here keeps the cells true to their modules."""

from collections.abc import Iterable

from spacewright.schemas.method import (
    Cell,
    Method,
    State,
    cell_basis,
    required_method,
)
from spacewright.schemas.space import NONE, NONE_DEFINITION, Choice, Module, all_uids, identified


class Draft:
    def __init__(self, state: State) -> None:
        self.space = state.space
        self.methods = dict(state.methods)

    def finish(self) -> State:
        self.space.check()
        return State.model_construct(space=self.space.in_flow_order(), methods=self.methods)

    def module(self, name: str) -> Module:
        return self.space.module(name)

    def method(self, name: str) -> Method:
        return required_method(self.methods, name)

    def followers(self, module: Module) -> list[Module]:
        return [other for other in self.space.modules if module.uid in other.after]

    def users(self, module: Module, choice: Choice) -> dict[str, Cell]:
        cells = ((name, method.cells.get(module.uid)) for name, method in self.methods.items())
        return {name: cell for name, cell in cells if cell and cell.choice == choice.uid}

    def add(self, module: Module) -> Module:
        after = tuple(sorted({self.module(name).uid for name in module.after}))
        (module,) = identified((module.but(after=after),), all_uids(self.space.modules))
        self.space = self.space.but(modules=(*self.space.modules, module))
        return module

    def put(self, module: Module, retired: str = "") -> Module:
        """Replace the module of this uid. Cells whose choice has gone reopen."""
        (module,) = identified((module,), (*all_uids(self.space.modules), retired))
        self._replace(module)
        for name, method in self.methods.items():
            if cell := method.cells.get(module.uid):
                fitted = None if cell.choice and not module.find(cell.choice) else fit(cell, module)
                if fitted and fitted.choice != cell.choice:  # its new choice has arrived
                    self.carry(name, module, fitted, module.find(fitted.choice))
                elif fitted is not cell:
                    self._store(name, module, fitted)
        return module

    def rewire(self, module: Module, after: Iterable[str]) -> None:
        self._replace(module.but(after=tuple(sorted(after))))

    def remove(self, module: Module, feeders_instead: Iterable[str]) -> None:
        for follower in self.followers(module):
            self.rewire(follower, {*follower.after, *feeders_instead} - {module.uid, follower.uid})
        others = tuple(other for other in self.space.modules if other.uid != module.uid)
        self.space = self.space.but(modules=others)
        for name in self.methods:
            self._store(name, module, None)

    def set_cell(self, method: str, module: Module, cell: Cell | None) -> None:
        self._store(self.method(method).id, module, cell and fit(cell, module))

    def carry(self, method: str, module: Module, cell: Cell, choice: Choice | None) -> None:
        """Give `cell` another choice or module. It follows from the edit, so it is up to date."""
        if choice and cell.status == "absent" and choice.id != NONE:
            cell = cell.but(status="reviewer")
        cell = cell.but(choice=choice and choice.uid)
        basis = cell.basis and cell_basis(self.methods[method], module, cell)
        self.set_cell(method, module, cell.but(basis=basis))

    def _replace(self, module: Module) -> None:
        modules = (module if other.uid == module.uid else other for other in self.space.modules)
        self.space = self.space.but(modules=tuple(modules))

    def _store(self, name: str, module: Module, cell: Cell | None) -> None:
        method = self.methods[name]
        cells = {uid: other for uid, other in method.cells.items() if uid != module.uid}
        if cell is not None:
            cells[module.uid] = cell
        self.methods[name] = method.but(cells=dict(sorted(cells.items())))


def fit(cell: Cell, module: Module) -> Cell:
    """`cell` with its choices as uids of `module`; the same object if it already fits."""
    new, status = cell.new, cell.status
    if status == "absent" and not cell.choice:
        new = Choice(id=NONE, definition=NONE_DEFINITION)
    choice = module.choice(cell.choice) if cell.choice else module.find(new.id if new else None)
    if choice:
        new = None
    if choice or new:
        status = "reviewer" if status == "unknown" else status
    else:
        status = "reviewer" if status == "reviewer" else "unknown"
    runner_up = module.find(cell.runner_up)
    if runner_up is choice:
        runner_up = None
    conflict = cell.conflict
    if conflict and (by_paper := module.find(conflict.choice)):
        conflict = None if by_paper is choice else conflict.but(choice=by_paper.uid)
    elif conflict and conflict.choice.startswith("c:"):
        conflict = None
    fitted = {
        "status": status,
        "choice": choice and choice.uid,
        "new": new,
        "runner_up": runner_up and runner_up.uid,
        "also_used": cell.also_used and runner_up is not None,
        "conflict": conflict,
    }
    unchanged = all(getattr(cell, name) == value for name, value in fitted.items())
    return cell if unchanged else cell.but(**fitted)
