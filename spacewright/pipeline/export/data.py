"""The exports that programs read."""

import csv
import io
import json
from typing import Any

from spacewright.schemas.method import Cell, Method, State
from spacewright.schemas.space import Module, Space
from spacewright.schemas.text import printable

JSON_SCHEMA_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_BOOKKEEPING = {"basis", "runner_up", "also_used"}


def table(state: State) -> list[list[str]]:
    """A header, then each method's coordinate."""
    header = ["method", *(module.id for module in state.space.modules)]
    rows = ([m.id, *m.coordinate(state.space).values()] for m in state.methods.values())
    return [header, *rows]


def title(space: Space) -> str:
    return f"Design space, version {space.version}" if space.version else "Unpublished design space"


def as_csv(state: State) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in table(state))
    return text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def as_json(state: State) -> str:
    space = state.space
    modules = [
        {
            "id": module.id,
            "role": module.role,
            "after": space.feeders(module),
            "choices": [{"id": c.id, "definition": c.definition} for c in module.choices],
        }
        for module in space.modules
    ]
    methods = [_method(method, space) for method in state.methods.values()]
    version = space.version or None
    return json_text(
        {"version": version, "task": space.task, "modules": modules, "methods": methods}
    )


def _method(method: Method, space: Space) -> dict[str, Any]:
    return method.model_dump(mode="json", exclude={"cells"}) | {
        "coordinate": method.coordinate(space),
        "cells": {module.id: _cell(method.cell(module), module) for module in space.modules},
    }


def _cell(cell: Cell, module: Module) -> dict[str, Any]:
    if cell.conflict and (by_paper := module.find(cell.conflict.choice)):
        cell = cell.but(conflict=cell.conflict.but(choice=by_paper.id))
    return cell.model_dump(mode="json", exclude=_BOOKKEEPING) | {"choice": cell.label(module)}


def as_json_schema(state: State) -> str:
    space = state.space
    modules = {
        module.id: {
            "description": "\n".join(
                [module.role, *(f"{c.id}: {c.definition}" for c in module.choices)]
            ).strip(),
            "enum": [choice.id for choice in module.choices],
        }
        for module in space.modules
    }
    return json_text(
        {
            "$schema": JSON_SCHEMA_DIALECT,
            "title": f"{title(space)}: a coordinate",
            "description": space.task,
            "type": "object",
            # With `method`, a row of coordinates.csv is valid as it stands.
            "properties": {"method": {"type": "string"}, **modules},
            "required": list(modules),
            "additionalProperties": False,
        }
    )


def json_text(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
