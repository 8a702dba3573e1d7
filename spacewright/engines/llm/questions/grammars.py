"""The rules of each answer as a tighter JSON Schema, for a server that constrains its decoding.

A small model seldom mends an answer when told what is wrong. This way it cannot cite an id that it
was not shown, or skip a module. The answer is checked all the same.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel

from spacewright.engines.llm.answer_format import schema_text
from spacewright.schemas.space import NONE, Module

Schema = dict[str, Any]

_SOME_TEXT = {"minLength": 1}
_MOST_CITATIONS = 3


def summary_grammar(reply: type[BaseModel], citable: Iterable[str], most: int) -> Schema:
    schema = json.loads(schema_text(reply))
    operation = _tightened(
        _item(schema, schema, "operations"),
        role=_SOME_TEXT,
        choice=_SOME_TEXT,
        fed_by=_some_of((f"o{number}" for number in range(1, most + 1)), most),
        evidence=_some_of(citable, _MOST_CITATIONS) | {"minItems": 1},
    )
    return _tightened(schema, operations={"items": operation, "minItems": 1, "maxItems": most})


def merge_grammar(reply: type[BaseModel], shown: Sequence[str], *, from_nothing: bool) -> Schema:
    schema = json.loads(schema_text(reply))
    operations = _some_of(shown)
    # What the space already holds is listed by its id alone.
    described, filled = (_SOME_TEXT, {"minItems": 1}) if from_nothing else ({}, {})
    module = _item(schema, schema, "modules")
    choice = _tightened(
        _item(schema, module, "choices"), id=_SOME_TEXT, definition=described, operations=operations
    )
    module = _tightened(module, id=_SOME_TEXT, role=described, choices={"items": choice, **filled})
    # A grammar cannot refer to ids that the answer invents. The operations' flow gives the edges.
    module = _tightened(module, after={"maxItems": 0})
    doubt = _tightened(_item(schema, schema, "doubts"), operations=operations)
    return _tightened(schema, modules={"items": module, **filled}, doubts={"items": doubt})


def cells_grammar(
    reply: type[BaseModel], citable: Iterable[str], modules: Sequence[Module]
) -> Schema:
    schema = json.loads(schema_text(reply))
    citations = _some_of(citable, _MOST_CITATIONS)
    cell = _tightened(_item(schema, schema, "cells"), evidence=citations, paper_evidence=citations)
    cells = [{"anyOf": _kinds_of_cell(cell, module)} for module in modules]
    schema["properties"]["cells"] = {"type": "array", "prefixItems": cells}
    return _tightened(schema, base_evidence=citations)


def _kinds_of_cell(cell: Schema, module: Module) -> list[Schema]:
    cell = _tightened(cell, module={"enum": [module.id]})
    known = _tightened(cell, evidence={"minItems": 1}, status={"enum": ["stated", "inherited"]})
    return [
        _tightened(known, choice={"enum": [choice.id for choice in module.choices]}),
        _tightened(known, choice=_SOME_TEXT, new_definition=_SOME_TEXT),
        _tightened(cell, status={"enum": ["absent"]}, choice={"enum": [NONE]}),
        _tightened(cell, status={"enum": ["unknown"]}),
    ]


def _some_of(names: Iterable[str], most: int | None = None) -> Schema:
    return {"items": {"enum": list(names)}} | ({"maxItems": most} if most else {})


def _item(root: Schema, owner: Schema, field: str) -> Schema:
    """The schema of the objects in `owner`'s list `field`."""
    item: Schema = root["$defs"][owner["properties"][field]["items"]["$ref"].rpartition("/")[2]]
    return item


def _tightened(schema: Schema, **fields: Schema) -> Schema:
    properties = schema["properties"]
    tighter = {name: properties[name] | rules for name, rules in fields.items()}
    return schema | {"properties": properties | tighter}
