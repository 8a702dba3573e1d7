"""The engine that the user named."""

import os

from spacewright.engines.base import Engine
from spacewright.schemas.usage import EMBEDDED, ModelOptions

Model = str | ModelOptions | Engine | None
"""What the Python API takes for `--model`: a name, that with its caps, or an open engine."""


def _options(model: str | ModelOptions | None) -> ModelOptions:
    if isinstance(model, ModelOptions):
        return model
    return ModelOptions(
        model=model or os.environ.get("SPACEWRIGHT_MODEL") or EMBEDDED,
        base_url=os.environ.get("SPACEWRIGHT_BASE_URL") or None,
    )


def open_engine(model: Model = None) -> Engine:
    if not isinstance(model, str | ModelOptions | None):
        return model
    options = _options(model)
    if options.model == EMBEDDED:
        from spacewright.engines.embedded.engine import EmbeddedEngine

        return EmbeddedEngine(options)
    from spacewright.engines.llm.engine import LanguageModelEngine

    return LanguageModelEngine(options)
