"""From what an evaluator printed or returned to an outcome."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from spacewright.explore.history import Outcome

MAX_FEEDBACK_CHARACTERS = 2_000
FORMAT = 'a number, or JSON such as {"score": 0.93, "examples": [1, 0, 1], "cost": 0.02}'
_LABEL = re.compile(r"\Ascore\s*[:=]?\s*", re.IGNORECASE)


def read_output(text: str) -> Outcome:
    """The result that ends `text`. A ValueError if it ends in something else."""
    text = text.lstrip("\ufeff").strip()
    last = text.splitlines()[-1].strip() if text else ""
    try:
        if last.endswith("}"):
            indented = text[text.rfind("\n{") + 1 :]
            return read_value(json.loads(last if last.startswith("{") else indented))
        return read_value(float(_LABEL.sub("", last)))
    except (ValueError, RecursionError):
        said = f"{last[:200]!r} is no score" if last else "no score was given"
        raise ValueError(f"{said}; end with {FORMAT}") from None


def read_value(value: object) -> Outcome:
    """A number, None or a mapping. A ValueError if it is anything else."""
    if isinstance(value, Outcome):
        return value
    fields: Mapping[str, Any] = value if isinstance(value, Mapping) else {"score": value}
    if "score" not in fields:
        raise ValueError("there is no `score`")
    score, examples = _finite(fields["score"]), fields.get("examples")
    if examples is not None and not hasattr(examples, "__iter__"):
        raise ValueError("`examples` is not a list")
    feedback = str(fields.get("feedback") or "")[:MAX_FEEDBACK_CHARACTERS]
    return Outcome(
        score=score,
        failure=f"the score was {fields['score']}" if score is None else "",
        examples=() if examples is None else tuple(map(_finite, examples)),
        cost=_finite(fields.get("cost")),
        feedback=feedback.encode(errors="replace").decode(),
    )


def _finite(value: Any) -> float | None:
    try:
        return None if value is None or not math.isfinite(value) else float(value)
    except (TypeError, OverflowError):
        raise ValueError(f"{value!r:.60} is not a number") from None
