"""The engine that the user named."""

import os

from spacewright.engines.base import Engine
from spacewright.schemas.usage import EMBEDDED, ModelOptions

Model = str | ModelOptions | None
"""What the Python API takes for `--model`: a name, or the name with its caps and address."""


def model_options(model: Model) -> ModelOptions:
    if isinstance(model, ModelOptions):
        return model
    return ModelOptions(
        model=model or os.environ.get("SPACEWRIGHT_MODEL") or EMBEDDED,
        base_url=os.environ.get("SPACEWRIGHT_BASE_URL") or None,
    )


def open_engine(model: Model = None) -> Engine:
    options = model_options(model)
    if options.model == EMBEDDED:
        from spacewright.engines.embedded.engine import EmbeddedEngine

        return EmbeddedEngine(options)
    from spacewright.engines.llm.engine import LanguageModelEngine

    return LanguageModelEngine(options)
