"""How a model is told the shape of its answer, and how its reply is read."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from spacewright.engines.llm.asker import Answer

MAX_REPLY_CHARACTERS = 2_000_000
_MAX_PROBLEMS_NAMED = 8
# Some servers leave out the opening tag, which their chat template supplies.
_THINKING = re.compile(
    r"\A\s*<(think|thinking|thought|reasoning)>.*?</\1>|\A.*?^</think>", re.DOTALL | re.MULTILINE
)
_FENCED_OBJECT = re.compile(r"^[ \t]*```\w*\s*?(?=\{)", re.MULTILINE)
_OBJECT = re.compile(r"""\{\s*["'\u201c}]""")
# Not strict, because a chat window may wrap a long string over several lines.
_DECODER = json.JSONDecoder(strict=False)


class _WithoutTitles(GenerateJsonSchema):
    """Titles only repeat the names, and every request pays for them."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        result = super().model_schema(schema)
        result.pop("title", None)
        return result


@cache
def schema_text(answer_type: type[BaseModel]) -> str:
    schema = answer_type.model_json_schema(schema_generator=_WithoutTitles)
    return json.dumps(schema, separators=(",", ":"), ensure_ascii=False)


def parse_answer(
    reply: str, answer_type: type[Answer], check: Callable[[Answer], None] | None = None
) -> Answer:
    """The answer within `reply`, or a ValueError whose message tells the model what to mend."""
    try:
        answer = answer_type.model_validate_json(find_json(reply))
    except ValidationError as error:
        problems = [
            f"{'.'.join(map(str, problem['loc'])) or 'the answer'}: {problem['msg']}"
            for problem in error.errors()[:_MAX_PROBLEMS_NAMED]
        ]
        raise ValueError("; ".join(problems)) from None
    if check:
        check(answer)
    return answer


def find_json(reply: str) -> str:
    """The JSON object in `reply`, without thinking, fences or chatter."""
    try:
        return json.dumps(_find_object(reply))
    except json.JSONDecodeError as error:
        near = error.doc[max(0, error.pos - 30) : error.pos + 30]
        raise ValueError(f"not valid JSON: {error.msg}, near {near!r}") from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


def _find_object(reply: str) -> object:
    """The last fenced JSON object, or else the longest bare one.

    Broken JSON is an error. Searching on inside it would pass a fragment off as the answer.
    """
    if len(reply) > MAX_REPLY_CHARACTERS:
        raise ValueError(f"the answer is over {MAX_REPLY_CHARACTERS:,} characters long")
    text = _THINKING.sub("", reply)
    if fences := list(_FENCED_OBJECT.finditer(text)):
        return _DECODER.raw_decode(text, fences[-1].end())[0]
    found: dict[int, object] = {}
    end = 0
    while opening := _OBJECT.search(text, end):
        value, end = _DECODER.raw_decode(text, opening.start())
        found[end - opening.start()] = value
    if not found:
        raise ValueError("there is no JSON object in the answer")
    return found[max(found)]
