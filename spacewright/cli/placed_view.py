"""What `map` found, for people and for programs."""

from spacewright.cli.views import Lines, matrix_view, method_view, table_view, wrapped
from spacewright.files import to_plain
from spacewright.pipeline.mapping import Placed
from spacewright.schemas.distance import Nearest
from spacewright.schemas.method import Method
from spacewright.schemas.text import counted

ROWS_SHOWN = 60
REFERENCES_NAMED = 3


def placed_view(placed: Placed) -> Lines:
    space = placed.known.space
    methods = [entry.method for entry in placed.mapped.values() if entry.engine]
    if scores_only := len(placed.mapped) - len(methods) - len(placed.unreadable | placed.failed):
        yield f"{counted(scores_only, 'row')} without a paper or code: scores only."
    if not methods:
        return
    nearest = placed.nearest()
    if len(methods) == 1:
        yield from method_view(space, methods[0])
        yield ""
        yield from _verdict(placed, methods[0], nearest[methods[0].id])
        return
    shown = methods[:ROWS_SHOWN]
    yield from matrix_view(space, shown)
    if placed.known.methods:
        rows = [
            (m.id, str(near.distance), _names(near), ", ".join(near.differing))
            for m in shown
            if (near := nearest[m.id])
        ]
        yield from table_view(("method", "distance", "nearest", "differs in"), rows)
    if len(methods) > len(shown):
        yield f"... and {len(methods) - len(shown):,} more: add --format csv or --format json."
    yield ""
    for method in shown:
        if method.out_of_space:
            yield from wrapped(f"{method.id} is out of space: {method.out_of_space}", 0, 2)
    for module in space.modules:
        cells = [method.cell(module) for method in methods if not method.out_of_space]
        for new in {cell.new.id: cell.new for cell in cells if cell.new}.values():
            yield from wrapped(f"New in {module.id}, {new.id}: {new.definition}", 0, 2)


def placed_data(placed: Placed) -> dict[str, object]:
    space, nearest, coordinates = placed.known.space, placed.nearest(), placed.coordinates()

    def described(name: str, method: Method) -> dict[str, object]:
        near = nearest[name]
        return {
            "method": name,
            "score": method.score,
            "coordinate": coordinates[name],
            "out_of_space": method.out_of_space or None,
            "error": placed.unreadable.get(name) or placed.failed.get(name),
            "distance": near and near.distance._asdict(),
            "nearest": near.references if near else [],
            "differing": near.differing if near else [],
            "cells": {
                module.id: to_plain(cell.but(basis="")) | {"status": cell.status}
                for module in space.modules
                if (cell := method.cells.get(module.uid))
            },
        }

    methods = [described(name, entry.method) for name, entry in placed.mapped.items()]
    return {"version": space.version or None, "methods": methods}


def _verdict(placed: Placed, method: Method, near: Nearest | None) -> Lines:
    if near is None:
        return
    space = placed.known.space
    yield from wrapped(f"Distance {near.distance} from the nearest reference: {_names(near)}.")
    ours, first = method.coordinate(space), placed.known.methods[near.references[0]]
    theirs = first.coordinate(space)
    for module in near.differing:
        yield from wrapped(f"{module}: {ours[module]}, where {first.id} has {theirs[module]}", 2, 2)


def _names(near: Nearest) -> str:
    more = len(near.references) - REFERENCES_NAMED
    return ", ".join(near.references[:REFERENCES_NAMED]) + (f" +{more}" if more > 0 else "")
