"""The flags that choose and limit a model, shared by every command that asks one."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewright.errors import UsageError
from spacewright.schemas.text import counted

if TYPE_CHECKING:
    from spacewright.schemas.usage import Usage


def _flag(kind: Any, metavar: str, help: str, **settings: Any) -> Any:
    option = typer.Option(metavar=metavar, help=help, **settings)
    return Annotated[kind | None, option]


_FOLDER = {"exists": True, "file_okay": False}
_FLAGS = {
    "model": _flag(
        str,
        "NAME",
        "embedded (the default), PROVIDER/NAME such as ollama/qwen3, or exchange:FOLDER.",
        envvar="SPACEWRIGHT_MODEL",
    ),
    "base_url": _flag(
        str, "URL", "The address of the model's server.", envvar="SPACEWRIGHT_BASE_URL"
    ),
    "max_cost": _flag(float, "USD", "Never spend more than this, retries included."),
    "max_tokens": _flag(int, "N", "Never use more tokens than this, retries included."),
    "concurrency": _flag(int, "N", "How many calls to make at once."),
    "context": _flag(int, "TOKENS", "The size of the model's context window."),
    "timeout": _flag(float, "SECONDS", "How long one call may take."),
    "prompts": _flag(Path, "DIR", "Templates that replace ours of the same name.", **_FOLDER),
    "lexicon": _flag(Path, "DIR", "More lexicon files for the embedded engine.", **_FOLDER),
}


def with_model_options(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the model flags in place of `command`'s keyword parameter `options`.

    Annotate that parameter as the string "ModelOptions", so that --help need not import pydantic.
    """

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        from pydantic import ValidationError

        from spacewright.schemas.usage import ModelOptions

        flags = {name: arguments.pop(name) for name in _FLAGS}
        given = {name: value for name, value in flags.items() if value not in (None, "")}
        try:
            options = ModelOptions(**given)
        except ValidationError as error:
            problem = error.errors()[0]
            flag = str(problem["loc"][0]).replace("_", "-")
            raise UsageError(f"--{flag}: {problem['msg'].lower()}") from None
        command(**arguments, options=options)

    parameters = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    parameters += [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=flag)
        for name, flag in _FLAGS.items()
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def describe_usage(usage: "Usage", estimate: bool = False) -> str:
    """One line on what a run took, or would take."""
    about = "about " if estimate else ""
    parts = [f"{about}{counted(usage.calls, 'model call')}" if usage.calls else "no model calls"]
    if usage.input_tokens or usage.output_tokens:
        parts.append(f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out")
        parts.append(_dollars(usage.cost))
    if usage.cached:
        parts.append(f"{counted(usage.cached, 'stored answer')} reused")
    return f"{'Estimate' if estimate else 'Usage'}: {'; '.join(parts)}"


def _dollars(cost: float | None) -> str:
    if cost is None:
        return "price unknown"
    return f"${cost:.4f}" if 0 < cost < 0.1 else f"${cost:,.2f}"
