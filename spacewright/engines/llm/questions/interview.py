"""What all questions share: a model, the templates, the form of answers, and citations."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from spacewright.engines.llm.answer_format import schema_text
from spacewright.engines.llm.asker import Asker, Prompt, TooLong
from spacewright.engines.llm.passages.excerpt import fit, size_of
from spacewright.prompts import Templates
from spacewright.schemas.sources import Evidence, Passage

Citable = Mapping[str, tuple[Evidence, ...]]
_WRAPPER_SIZE = 300


def _strict(schema: dict[str, Any]) -> None:
    schema.pop("description", None)
    schema.update(required=list(schema["properties"]), additionalProperties=False)
    for field in schema["properties"].values():
        field.pop("default", None)


class Reply(BaseModel):
    """An answer as a model writes it.

    Its schema requires every field, as strict JSON-Schema modes demand, but a model that leaves
    out an empty one is not asked again. The templates explain the fields.
    """

    model_config = ConfigDict(json_schema_extra=_strict, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_empty(cls, value: object) -> object:
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if item is not None}
        return value


@dataclass(frozen=True)
class Interview:
    asker: Asker
    templates: Templates

    def prompt(self, name: str, **values: object) -> Prompt:
        system, user = self.templates.render("system"), self.templates.render(name, **values)
        return Prompt(name=name, system=system, user=user)

    def spare(self, prompt: Prompt, reply: type[Reply]) -> int:
        """How many more characters would fit. Negative if the prompt is too long already."""
        used = len(prompt.system) + len(prompt.user) + len(schema_text(reply)) + _WRAPPER_SIZE
        return self.asker.room - used

    def fitted(
        self, write: Callable[[list[Passage]], Prompt], wanted: list[Passage], reply: type[Reply]
    ) -> tuple[Prompt, list[Passage]]:
        """The prompt with as many of the `wanted` passages as fit, and those passages."""
        while wanted:
            prompt = write(wanted)
            if (spare := self.spare(prompt, reply)) >= 0:
                return prompt, wanted
            wanted = fit(wanted, sum(map(size_of, wanted)) + spare)
        raise TooLong(
            "the model's context leaves no room for the source; "
            "give a larger --context or use another model"
        )


def bare_id(citation: str) -> str:
    return citation.strip("[] ").lower()


def cited(citations: Iterable[str], citable: Citable) -> tuple[Evidence, ...]:
    """The evidence behind `citations`, or a ValueError for one that was not shown."""
    names = [bare_id(name) for text in citations for name in re.split(r"[,;]", text)]
    if wrong := [name for name in names if name and name not in citable]:
        raise ValueError(f"{', '.join(wrong)} is not among the ids shown in square brackets")
    return tuple(dict.fromkeys(item for name in names if name for item in citable[name]))


def reject(problems: Sequence[str]) -> None:
    """All at once, since each round of asking again is paid for."""
    if problems:
        raise ValueError("; ".join(problems))
