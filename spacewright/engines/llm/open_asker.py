"""Choosing the asker that the options name."""

from pathlib import Path

from spacewright.engines.llm.api_asker import ApiAsker
from spacewright.engines.llm.asker import Asker
from spacewright.engines.llm.exchange import ExchangeAsker
from spacewright.errors import UsageError
from spacewright.schemas.usage import EXCHANGE, ModelOptions


def open_asker(options: ModelOptions) -> Asker:
    """No SDK, key or network is needed until an answer is missing."""
    kind, _, folder = options.model.partition(":")
    if kind != EXCHANGE:
        return ApiAsker(options)
    if not folder:
        raise UsageError("name the folder for the requests, as in --model exchange:requests")
    if options.max_cost is not None or options.max_tokens is not None:
        raise UsageError(
            "--max-cost and --max-tokens cannot cap a model that answers through files; "
            "leave them out, and see the size of the job with --dry-run"
        )
    return ExchangeAsker(Path(folder).expanduser(), options.context)
