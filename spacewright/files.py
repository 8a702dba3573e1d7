"""Reading and writing text files, and the shapes in them."""

import json
import os
import uuid
from pathlib import Path
from typing import Any

import platformdirs
import yaml
from pydantic import BaseModel

from spacewright.errors import SpacewrightError
from spacewright.parsing import Model, parse_shape


def cache_folder() -> Path:
    return Path(os.environ.get("SPACEWRIGHT_CACHE") or platformdirs.user_cache_dir("spacewright"))


def exists(path: Path) -> bool:
    """For text that may be unfit for a path, on which `Path.exists` raises."""
    return os.path.exists(path)  # noqa: PTH110


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SpacewrightError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise SpacewrightError(f"cannot read {path}: {error.strerror}") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader, or a rerun after a kill, sees the old content or the new and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def to_plain(shape: BaseModel) -> dict[str, Any]:
    """`shape` without its defaults, but with its format version."""
    plain = shape.model_dump(mode="json", exclude_defaults=True)
    version = getattr(shape, "format", None)
    return plain if version is None else {"format": version, **plain}


def to_json(shape: BaseModel) -> str:
    return json.dumps(to_plain(shape), indent=1, ensure_ascii=False) + "\n"


def to_json_line(shape: BaseModel) -> str:
    # ASCII, so that no character in it can be taken for a line break.
    return json.dumps(to_plain(shape)) + "\n"


def to_yaml(shape: BaseModel) -> str:
    return yaml.safe_dump(to_plain(shape), sort_keys=False, allow_unicode=True, width=100)


def read_shape(path: Path, shape: type[Model]) -> Model:
    return parse_shape(read_text(path), shape, str(path))
