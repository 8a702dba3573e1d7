"""Review for scripts: the queue, an item and an action's result as plain data."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from spacewright.errors import EditError, SpacewrightError, UsageError
from spacewright.files import to_plain
from spacewright.review.actions import Action
from spacewright.review.context import surroundings
from spacewright.review.editing import changed_cells, preview
from spacewright.review.headway import status_of
from spacewright.review.item import Item, Offer
from spacewright.review.session import Review
from spacewright.schemas.base import digest
from spacewright.schemas.method import Method
from spacewright.schemas.space import Module

Plain = dict[str, Any]


def listing(review: Review) -> Plain:
    return {
        "reviewer": review.reviewer,
        "status": status_of(review.queue).model_dump(),
        "items": [_summary(review, item) for item in review.queue.items],
    }


def _summary(review: Review, item: Item) -> Plain:
    queue = review.queue
    return {
        "key": item.key,
        "kind": item.kind,
        "title": item.title,
        "why": item.why,
        "status": queue.status(item),
        "awaits_you": queue.awaits(item, review.reviewer),
        "voters": sorted({decision.reviewer for decision in queue.voters(item)}),
        "seen": digest(item.claims),
        "accept": item.accept and item.accept.words,
        "reject": item.reject and item.reject.words,
        "sides": [side.words for side in item.sides],
    }


def detail(review: Review, key: str, *, context: bool = False) -> Plain:
    """All that the UI shows of an item; with `context`, the text around each quote too."""
    item, space = review.item(key), review.state.space
    module = space.find(item.module)
    origin = review.workspace.root if context else None
    return _summary(review, item) | {
        "advice": item.advice,
        "module": module and to_plain(module.but(after=space.feeders(module))),
        "cells": [cell_data(method, m, origin) for method, m in review.queue.cells(item)],
        "evidence": [to_plain(quote) for quote in item.evidence],
        "if_accepted": _consequences(review, item.accept),
        "if_rejected": _consequences(review, item.reject),
    }


def cell_data(method: Method, module: Module, origin: Path | None = None) -> Plain:
    cell = method.cell(module)
    data: Plain = to_plain(cell.but(basis="", new=None)) | {"status": cell.status}
    if runner_up := module.find(cell.runner_up):
        data["runner_up"] = runner_up.id
    if cell.conflict and (by_paper := module.find(cell.conflict.choice)):
        data["conflict"]["choice"] = by_paper.id
    for quote, plain in zip(cell.evidence, data.get("evidence", ()), strict=True):
        with suppress(SpacewrightError):
            if origin:
                plain["context"] = to_plain(surroundings(origin, method.id, quote))
    return {"method": method.id, "module": module.id, **data, "choice": cell.label(module)}


def _consequences(review: Review, offer: Offer | None) -> Plain | None:
    if not offer or not offer.edits:
        return None
    try:
        return preview(review.state, offer.edits).model_dump()
    except EditError as error:
        return {"refused": str(error)}


def parse_actions(text: str, kind: Any = Action) -> list[Any]:
    """One JSON object, a list of them, or one object a line."""
    values: list[object] = []
    rest = text.strip()
    try:
        while rest:
            value, end = json.JSONDecoder().raw_decode(rest)
            values += value if isinstance(value, list) else [value]
            rest = rest[end:].lstrip()
        return TypeAdapter(list[kind]).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        number, *field = first["loc"]
        where = "".join(f", {step}" for step in field)
        raise UsageError(f"action {int(number) + 1}{where}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"the actions are not JSON ({error}); write, for example, "
            '{"action": "accept", "item": "module:NAME"}'
        ) from None


def perform(
    directory: str | Path,
    actions: Sequence[Action],
    reviewer: str | None = None,
    *,
    dry_run: bool = False,
) -> Plain:
    """Take all of `actions` or, if any is refused, none."""
    result = _perform(Review(directory, reviewer, dry_run=True), actions)
    return result if dry_run else _perform(Review(directory, reviewer), actions)


def _perform(review: Review, actions: Sequence[Action]) -> Plain:
    done = []
    for number, action in enumerate(actions, 1):
        before = review.state
        try:
            decision = review.do(action)
        except SpacewrightError as error:
            raise SpacewrightError(f"action {number} ({action.action}): {error}") from None
        cells = [change.model_dump() for change in changed_cells(before, review.state)]
        done.append({"id": decision.id, "did": review.queue.words(decision), "cells": cells})
    return {"done": done, "open": len(review.queue.open())}
