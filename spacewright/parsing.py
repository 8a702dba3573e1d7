"""JSON and YAML text as shapes, with errors that name the file, line and cause."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from spacewright.errors import SpacewrightError

Model = TypeVar("Model", bound=BaseModel)

MAX_YAML_BYTES = 5_000_000
MAX_YAML_DEPTH = 20
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_shape(text: str, shape: type[Model], name: str) -> Model:
    """`text` as `shape`. It is JSON if the file's `name` says so, and YAML otherwise."""
    try:
        if name.lower().endswith((".json", ".jsonl")):
            return shape.model_validate_json(text)
        return _validate_typed(_parse_yaml(text, name), shape)
    except (ValidationError, yaml.YAMLError) as error:
        raise SpacewrightError(_explain(error, text, name)) from None


def _validate_typed(data: Any, shape: type[Model]) -> Model:
    """Keys that the shape does not know are tried in lower case; ids stay as typed."""
    while True:
        try:
            return shape.model_validate(data)
        except ValidationError as error:
            places = [p["loc"] for p in error.errors() if p["type"] == "extra_forbidden"]
            if not [place for place in places if _lower_key(data, place)]:
                raise


def _lower_key(data: Any, place: Sequence[str | int]) -> bool:
    try:
        mapping, key = reduce(getitem, place[:-1], data), str(place[-1])
        if key.lower() in mapping:
            return False
        mapping[key.lower()] = mapping.pop(key)
    except (LookupError, TypeError):
        return False
    return True


def _parse_yaml(text: str, name: str) -> object:
    """Every scalar stays text, so that `no`, `on` and `1.0` can be ids. Empty values are unset."""
    if len(text) > MAX_YAML_BYTES:
        raise SpacewrightError(f"{name} is over the limit of {MAX_YAML_BYTES:,} bytes for YAML")
    text = text.replace("\xa0", " ")  # As pasted from a web page.
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_YAML_DEPTH:
            raise SpacewrightError(f"{name} is nested over {MAX_YAML_DEPTH} levels deep")
    budget = MAX_YAML_BYTES // 10

    def convert(node: yaml.Node, level: int) -> object:
        nonlocal budget
        budget -= 1
        if budget < 0 or level > MAX_YAML_DEPTH:
            raise SpacewrightError(f"{name} repeats its aliases too often; write them out")
        if isinstance(node, yaml.SequenceNode):
            return [convert(item, level + 1) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        result: dict[str, object] = {}
        for key, value in node.value:
            if str(key.value) in result:
                where = f"{name}, line {key.start_mark.line + 1}"
                raise SpacewrightError(f"{where}: {key.value!r} is given twice; keep one")
            if value.value not in ("", "~", "null") or value.style:
                result[str(key.value)] = convert(value, level + 1)
        return result

    root = yaml.compose(text, Loader=_Loader)
    return {} if root is None else convert(root, 0)


def _explain(error: ValidationError | yaml.YAMLError, text: str, name: str) -> str:
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        return (
            f"{name}, line {line}: an unresolved git conflict. In candidate/, take either side "
            "(git checkout --ours or --theirs) and run `spacewright build`"
        )
    if isinstance(error, yaml.YAMLError):
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        where = f"{name}, line {mark.line + 1}" if mark else name
        return f"{where}: {cause}. Indent with spaces, and quote text that holds a colon"
    # A newer format explains any other complaint.
    first = min(error.errors(), key=lambda problem: problem["loc"] != ("format",))
    cause = first["msg"].removeprefix("Value error, ")
    if first["type"] == "json_invalid":
        return f"{name}: {cause}; mend the file, or restore it from git"
    if first["type"] == "extra_forbidden":
        cause = "no such key; check its spelling"
    field = ".".join(str(step) for step in first["loc"])
    line = line_of(text, first["loc"]) if field else _line_naming(text, cause)
    return f"{name}, line {line}: {field + ': ' if field else ''}{cause}"


def line_of(text: str, location: Sequence[str | int]) -> int:
    """The line of the value at `location` in YAML or JSON text, or of the nearest one above it."""
    try:
        node = yaml.compose(text, Loader=_Loader)
    except yaml.YAMLError:
        return 1
    line = 0
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    line, node = key.start_mark.line, value
    return line + 1


def _line_naming(text: str, cause: str) -> int:
    """For a rule about the whole file: the last line that holds the name it complains of."""
    named = re.search(r"'([^']+)'|\((\S+) ->", cause)
    name = re.escape(named[1] or named[2]) if named else r"\A"
    value = re.compile(rf"""[:\-\[,]\s*["']?{name}["']?\s*(?:[,\]}}]|$)""")
    lines = [number for number, line in enumerate(text.splitlines(), 1) if value.search(line)]
    return lines[-1] if lines else 1
