"""A space in the formats of other tools. The same state always gives the same bytes."""

from collections.abc import Callable
from pathlib import Path

from spacewright.errors import UsageError
from spacewright.pipeline.export.data import as_csv, as_json, as_json_schema
from spacewright.pipeline.export.latex import as_latex
from spacewright.pipeline.export.markdown import as_markdown, as_mermaid
from spacewright.pipeline.releases import resolve
from spacewright.schemas.method import State

FORMATS: dict[str, Callable[[State], str]] = {
    "csv": as_csv,
    "json": as_json,
    "markdown": as_markdown,
    "latex": as_latex,
    "mermaid": as_mermaid,
    "json-schema": as_json_schema,
}


def export_state(state: State, format: str) -> str:
    if format not in FORMATS:
        raise UsageError(f"there is no format {format!r}; use one of {', '.join(FORMATS)}")
    return FORMATS[format](state)


def export(space: str | Path, format: str = "csv") -> str:
    """`DIR`, `DIR@VERSION` or a space file as text. Before its first version, DIR's candidate."""
    return export_state(resolve(space)[1], format)
