"""instructor's loop: validate the reply, and on failure ask again with the reason."""

import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from typing import Any

import instructor
from instructor.core import InstructorRetryException
from openai.types.chat import ChatCompletion
from pydantic import BaseModel, ValidationError, create_model, model_validator

from spacewright.engines.llm.answer_format import find_json, parse_answer
from spacewright.engines.llm.asker import Answer

ATTEMPTS = 3

Messages = list[dict[str, str]]

# Not instructor's `context`: given one, it would render the papers as templates.
_check: ContextVar[Callable[[Any], None] | None] = ContextVar("check")

# instructor logs each failure as an error, and we report them ourselves.
logging.getLogger("instructor").addHandler(logging.NullHandler())


def ask_until_valid(
    send: Callable[[Messages], str],
    messages: Messages,
    answer_type: type[Answer],
    check: Callable[[Answer], None] | None,
) -> Answer:
    """Raises what `send` raises, or a ValueError with what is wrong with the last reply."""
    reply = ""

    def create(messages: list[dict[str, Any]], **_: object) -> ChatCompletion:
        nonlocal reply
        # Only the latest mistake is shown, so that the conversation does not outgrow the context.
        shown = messages[:2] + messages[2:][-2:]
        reply = send([{"role": m["role"], "content": m["content"] or "(empty)"} for m in shown])
        content = reply
        with suppress(ValueError):
            content = find_json(reply)
        return _completion(content)

    structured: Any = instructor.patch(create=create, mode=instructor.Mode.JSON_SCHEMA)
    shape, previous = _checked(answer_type), _check.set(check)
    try:
        structured(response_model=shape, messages=messages, max_retries=ATTEMPTS - 1, strict=False)
    except InstructorRetryException as error:
        if error.__cause__ and not isinstance(error.__cause__, ValidationError):
            raise error.__cause__ from None
        return parse_answer(reply, answer_type, check)
    finally:
        _check.reset(previous)
    # instructor's result is of the subclass, and would not equal a stored answer.
    return parse_answer(reply, answer_type)


@cache
def _checked(answer_type: type[BaseModel]) -> type[BaseModel]:
    """`answer_type`, valid only if it also passes the current question's check."""

    def apply_check(answer: BaseModel) -> BaseModel:
        if check := _check.get():
            check(answer)
        return answer

    validators: dict[str, Any] = {"apply_check": model_validator(mode="after")(apply_check)}
    shape = create_model(answer_type.__name__, __base__=answer_type, __validators__=validators)
    return instructor.response_schema(shape)


def _completion(content: str) -> ChatCompletion:
    """Every wire's reply goes to instructor in OpenAI's form."""
    choice = {
        "index": 0,
        "finish_reason": "stop",
        "message": {"role": "assistant", "content": content},
    }
    # The budget counts tokens. Without this, instructor would import other SDKs to find them.
    usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
    return ChatCompletion.construct(choices=[choice], usage=usage)
