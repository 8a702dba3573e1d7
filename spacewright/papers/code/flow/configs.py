"""YAML, JSON and TOML files that the code loads, and Hydra's composition of them."""

import posixpath
import re
import tomllib
from itertools import pairwise
from typing import Any

import yaml

from spacewright.papers.code.flow import calls, containers, names
from spacewright.papers.code.flow.state import Frame, Lines, present
from spacewright.papers.code.flow.values import (
    MISSING,
    SCALAR,
    UNKNOWN,
    Arguments,
    Either,
    External,
    Items,
    OpenFile,
    Partial,
    Record,
    Value,
    join,
)

_MAX_CHARACTERS = 200_000
_MAX_VALUES = 20_000
_MAX_DEPTH = 20
_LOADERS = re.compile(r"(.*\.)?(yaml|json5?|toml|tomli|tomllib|OmegaConf)\.(\w+_)?loads?")
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_REFERENCE = re.compile(r"\$\{(\w[\w.]*)\}")


def call(frame: Frame, callee: External, arguments: Arguments) -> Value:
    first = arguments.get(0)
    if _LOADERS.fullmatch(callee.name):
        return load_named(frame, first.name if isinstance(first, OpenFile) else first)
    if callee.name.endswith("OmegaConf.merge"):
        merged = frame.run.record(arguments.node)
        for source in arguments.positional:
            containers.update(frame, merged, source, deep=True)
        return merged
    if callee.name.endswith("OmegaConf.from_cli"):
        return _override(frame, frame.run.record(arguments.node), _overrides(frame))
    if callee.name in ("hydra.utils.instantiate", "hydra.utils.call"):
        return _instantiate(frame, first, Arguments(arguments.positional[1:], arguments.keywords))
    return MISSING


def load_named(frame: Frame, name: Value) -> Value:
    near = frame.run.command.path if frame.run.command else frame.scope.module.path
    path = frame.run.project.locate(name, near) if isinstance(name, str) else None
    return _resolved(frame, _load(frame, path)) if path else UNKNOWN


def scalar(text: str) -> Value:
    if text.lower() in ("null", "~", ""):
        return None
    if re.fullmatch(r"[-+]?\d{1,15}", text):
        return int(text)
    if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text):
        return float(text)
    return UNKNOWN if text[0] in "[{" or text == "???" else _WORDS.get(text.lower(), text)


def _load(frame: Frame, path: str) -> Value:
    """A config file's content. Each entry remembers its lines, to be shown if it is read."""
    run, text, budget = frame.run, frame.run.project.tree.text(path), _MAX_VALUES

    def convert(node: Any, depth: int) -> Value:
        nonlocal budget
        budget -= 1
        if budget < 0 or depth > _MAX_DEPTH:
            return UNKNOWN
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else scalar(node.value)
        if isinstance(node, yaml.SequenceNode | list):
            values = node if isinstance(node, list) else node.value
            return run.items((path, budget), [convert(value, depth + 1) for value in values])
        if not isinstance(node, yaml.MappingNode | dict):
            return node if isinstance(node, SCALAR) else UNKNOWN
        record = run.record((path, budget))
        if isinstance(node, dict):
            record.fields |= {key: convert(value, depth + 1) for key, value in node.items()}
            return record
        for key, entry in node.value:
            value = convert(entry, depth + 1)
            if key.value == "<<":
                containers.update(frame, record, value)
                continue
            first, end = key.start_mark.line + 1, entry.end_mark
            last = first if isinstance(value, Record) else max(first, end.line + (end.column > 0))
            if isinstance(entry, yaml.SequenceNode) and entry.value:
                last = max(first, entry.value[-1].end_mark.line + 1)
            run.offer(origin := Lines(path, first, last), value)
            run.store(record, str(key.value), value, origin)
        return record

    if len(text) > _MAX_CHARACTERS:
        return UNKNOWN
    try:
        if path.endswith(".toml"):
            return convert(tomllib.loads(text), 0)
        # JSON is YAML but for its tabs. The Python loader, unlike C's, survives deep nesting.
        return convert(yaml.compose(text.replace("\t", " "), Loader=yaml.BaseLoader), 0)
    except (yaml.YAMLError, ValueError, RecursionError):
        run.project.tree.warnings.append(f"{run.project.tree.label(path)} does not parse")
        return UNKNOWN


def compose(frame: Frame, decorator: Arguments) -> Value:
    """The config that `@hydra.main` builds from its defaults lists and the command line."""
    run, overrides = frame.run, _overrides(frame)
    folder, name = decorator.get(0, "config_path", "."), decorator.get(1, "config_name")
    words = run.command.arguments if run.command else []
    for before, word in pairwise(words):
        name = word if before in ("--config-name", "-cn") else name
    name = overrides.pop("--config-name", name)
    top = posixpath.normpath(
        posixpath.join(posixpath.dirname(frame.scope.module.path), f"{folder}")
    )
    seen: set[str] = set()

    def include(config: Record, group: str, choice: Value, package: str) -> None:
        stem = posixpath.normpath(posixpath.join(top, group, re.sub(r"\.ya?ml$", "", f"{choice}")))
        path = next((p for p in (f"{stem}.yaml", f"{stem}.yml") if p in run.project.tree.files), "")
        content = _load(frame, path) if path and path not in seen else UNKNOWN
        if not isinstance(content, Record):
            return
        seen.add(path)
        if run.project.tree.text(path).lstrip().startswith("# @package _global_"):
            package = ""
        listed = content.fields.pop("defaults", None)
        entries = listed.values if isinstance(listed, Items) else []
        for entry in entries if "_self_" in entries else [*entries, "_self_"]:
            if entry == "_self_":
                containers.update(frame, config, _nested(frame, package, content), deep=True)
            elif isinstance(entry, str):
                include(config, group, entry, package)
            for key, chosen in entry.fields.items() if isinstance(entry, Record) else ():
                written, _, place = str(key).split()[-1].partition("@")
                inner = posixpath.join(group, written).lstrip("/")
                if str(key).startswith("override "):
                    config.fields.pop(inner, None)
                where = f"{package}.{place or written.strip('/').replace('/', '.')}".strip(".")
                where = "" if place == "_global_" else where
                include(config, inner, overrides.get(inner, chosen), where)
                groups.add(inner)

    config, groups = run.record(decorator.node), set[str]()
    include(config, "", name, "")
    for key in [key for key in overrides if key not in groups]:
        count = len(seen)
        include(config, key, overrides[key], key)
        groups |= {key} if len(seen) > count else set()
    values = {key: value for key, value in overrides.items() if key not in groups}
    return _resolved(frame, _override(frame, config, values)) if seen else UNKNOWN


def _overrides(frame: Frame) -> dict[str, Value]:
    words = frame.run.command.arguments if frame.run.command else []
    pairs = (word.lstrip("+").partition("=") for word in words if isinstance(word, str))
    return {key: scalar(value) for key, equals, value in pairs if equals}


def _override(frame: Frame, config: Record, values: dict[str, Value]) -> Record:
    for key, value in values.items():
        containers.update(frame, config, _nested(frame, key, value), deep=True)
    if frame.run.command and UNKNOWN in frame.run.command.arguments:
        frame.run.forget(config)
    return config


def _nested(frame: Frame, dotted: str, value: Value) -> Value:
    for step in reversed(dotted.split(".")) if dotted else ():
        value = Record(dotted, frame.run.region, {step: value})
    return value


def _resolved(frame: Frame, config: Value) -> Value:
    """Fills in `${a.b}`. A value with any other interpolation is unknown."""

    def follow(value: Value, depth: int) -> Value:
        if not isinstance(value, str) or "${" not in value:
            return value
        if not (reference := _REFERENCE.fullmatch(value)) or depth > _MAX_DEPTH:
            return UNKNOWN
        found = config
        for step in reference[1].split("."):
            found = present(frame.run.load(found, step)) if isinstance(found, Record) else UNKNOWN
        return follow(found, depth + 1)

    waiting = [config]
    for value in waiting:
        if isinstance(value, Record):
            waiting += value.fields.values()
            value.fields |= {key: follow(entry, 0) for key, entry in value.fields.items()}
    return config


def _instantiate(frame: Frame, config: Value, given: Arguments, depth: int = 0) -> Value:
    if isinstance(config, Either):
        return join([_instantiate(frame, option, given, depth + 1) for option in config.options])
    if not isinstance(config, Record) or "_target_" not in config.fields or depth > _MAX_DEPTH:
        frame.run.trace.lost |= depth == 0 and config is UNKNOWN
        return config
    fields = {str(key): present(value) for key, value in frame.run.load_all(config).items()}
    target = fields["_target_"]
    callee = (
        names.dotted(frame.run, target, frame.scope.module) if isinstance(target, str) else None
    )
    keywords = {
        key: _instantiate(frame, value, Arguments(), depth + 1)
        for key, value in fields.items()
        if not key.startswith("_")
    }
    arguments = Arguments(given.positional, keywords | given.keywords, config.open)
    if fields.get("_partial_"):
        return Partial(callee, arguments)
    return calls.call(frame, callee, arguments)
