"""JSON Schemas of the workspace's files, for editors.

`python -m spacewright.pipeline.export.file_schemas docs/schemas` writes them.
"""

import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from spacewright.files import write_atomically
from spacewright.pipeline.export.data import JSON_SCHEMA_DIALECT, json_text
from spacewright.schemas.answers import Summary
from spacewright.schemas.base import FORMAT
from spacewright.schemas.candidate import BuildFile, MethodFile
from spacewright.schemas.decisions import Decision
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.release import EvidenceFile, Release
from spacewright.schemas.space import Space
from spacewright.schemas.task import Task

SHAPES: dict[str, type[BaseModel]] = {
    "task": Task,
    "space": Space,
    "build": BuildFile,
    "method": MethodFile,
    "summary": Summary,
    "decision": Decision,
    "evidence": EvidenceFile,
    "release": Release,
    "mapped": Mapped,
}


def file_schemas() -> dict[str, str]:
    """Each schema's text by its file name."""
    return {f"{name}.schema.json": json_text(_schema(shape)) for name, shape in SHAPES.items()}


def _schema(shape: type[BaseModel]) -> dict[str, Any]:
    schema = {"$schema": JSON_SCHEMA_DIALECT, **shape.model_json_schema()}
    schema["properties"]["format"]["maximum"] = FORMAT
    if shape is Space:
        # The short forms that people type, which validators turn into the long ones.
        parts = schema["$defs"]
        parts["Choice"] = {"anyOf": [parts["Choice"], {"type": "string"}]}
        for key in ("after", "choices"):
            parts["Module"]["properties"][key]["type"] = ["array", "string", "null"]
    if shape is Task:
        for key in ("name", "task", "metric"):  # a key left empty is unset
            schema["properties"][key]["type"] = ["string", "null"]
    return schema


if __name__ == "__main__":
    for name, text in file_schemas().items():
        write_atomically(Path(sys.argv[1]) / name, text)
