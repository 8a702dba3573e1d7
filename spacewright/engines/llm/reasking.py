"""instructor's loop: validate the reply, and on failure ask again with the reason."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import instructor
from instructor.core import InstructorRetryException
from openai.types.chat import ChatCompletion
from pydantic import ValidationError, create_model, model_validator

from spacewright.engines.llm.answer_format import find_json, parse_answer
from spacewright.engines.llm.asker import Answer

ATTEMPTS = 3

Messages = list[dict[str, str]]

# It logs each failure as an error, and we report them ourselves.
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
        message = {"role": "assistant", "content": content}
        choice = {"index": 0, "finish_reason": "stop", "message": message}
        return ChatCompletion.construct(choices=[choice])

    def checked(answer: Answer) -> Answer:
        if check:
            check(answer)
        return answer

    validators: dict[str, Any] = {"checked": model_validator(mode="after")(checked)}
    shape = create_model(answer_type.__name__, __base__=answer_type, __validators__=validators)
    structured: Any = instructor.patch(create=create, mode=instructor.Mode.JSON_SCHEMA)
    try:
        # No `context` is passed: with one, instructor would render the papers as templates.
        structured(response_model=shape, messages=messages, max_retries=ATTEMPTS - 1, strict=False)
    except InstructorRetryException as error:
        if error.__cause__ and not isinstance(error.__cause__, ValidationError):
            raise error.__cause__ from None
        return parse_answer(reply, answer_type, check)
    # instructor's result is of its own subclass, and would not equal a stored answer.
    return parse_answer(reply, answer_type)
