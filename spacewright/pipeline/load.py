"""A published space for use in Python."""

import keyword
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from spacewright.pipeline.releases import resolve
from spacewright.schemas.base import slug
from spacewright.schemas.method import Method
from spacewright.schemas.space import Space


class _Coordinate(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_by_name=True,
        serialize_by_alias=True,
        protected_namespaces=(),
    )
    # As in the JSON Schema: a row of coordinates.csv is valid as it stands.
    method: str = Field("", exclude=True, repr=False)


@dataclass(frozen=True)
class PublishedSpace:
    space: Space
    methods: dict[str, Method]
    """The references by id, with their cells and evidence."""

    @property
    def version(self) -> str:
        """Empty for a candidate or a hand-written space."""
        return self.space.version

    @cached_property
    def coordinates(self) -> dict[str, dict[str, str]]:
        """Each reference's id, then each module's id, to a choice id or `unknown`."""
        return {name: method.coordinate(self.space) for name, method in self.methods.items()}

    @cached_property
    def coordinate_model(self) -> type[BaseModel]:
        """A model of a fully known coordinate. Module `token-mixer` is its field `token_mixer`."""
        ids = {module.id for module in self.space.modules}
        fields: dict[str, Any] = {}
        for module in self.space.modules:
            name = _identifier(module.id)
            while name in fields or name in ids - {module.id} or _is_reserved(name):
                name += "_"
            choices = tuple(choice.id for choice in module.choices)
            allowed: Any = Literal[choices] if choices else None
            fields[name] = (allowed, Field(alias=module.id, description=module.role))
        return create_model("Coordinate", __base__=_Coordinate, **fields)


def _identifier(module_id: str) -> str:
    name = slug(module_id).replace("-", "_")
    return name if name.isidentifier() else f"module_{name}"


def _is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in dir(BaseModel) or name in _Coordinate.model_fields


def load(space: str | Path) -> PublishedSpace:
    """The newest version in a workspace, or `DIR@VERSION`, or a space file."""
    _, state = resolve(space)
    return PublishedSpace(state.space, state.methods)
