"""The wire formats. Each makes single attempts: the caller retries, so that the caps see it."""

import email.utils
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import httpx2

from spacewright.engines.llm.calls import Failure, Reply, Request, Stop, Wire, cause_of
from spacewright.engines.llm.providers import Endpoint
from spacewright.errors import SpacewrightError

_CONNECT_SECONDS = 10
_STOPS: dict[str | None, Stop] = {
    "length": "length",
    "max_tokens": "length",
    "model_length": "length",
    "model_context_window_exceeded": "length",
    "content_filter": "refused",
    "refusal": "refused",
}


def open_wire(endpoint: Endpoint, timeout: float) -> Wire:
    if endpoint.provider.wire == "anthropic":
        return AnthropicWire(endpoint, timeout)
    if endpoint.provider.wire == "openai":
        return OpenAIWire(endpoint, timeout, endpoint.url)
    if ollama_context(endpoint):
        return OllamaWire(endpoint, timeout)
    # A gateway may pass on only the OpenAI-compatible half of Ollama.
    return OpenAIWire(endpoint, timeout, f"{endpoint.url}/v1")


class OpenAIWire:
    """No temperature is sent, on this wire or the others: some models reject any."""

    def __init__(self, endpoint: Endpoint, timeout: float, url: str) -> None:
        import openai

        self._endpoint = endpoint
        self._limit_parameter = endpoint.provider.limit_parameter
        self._sends_format = True
        self._client = openai.OpenAI(
            api_key=endpoint.key() or "none",
            base_url=url,
            max_retries=0,
            http_client=_http(endpoint, timeout),
        )
        if endpoint.provider_name != "openai":
            # The SDK has read these from the user's OpenAI settings.
            self._client.organization = self._client.project = None
            self._client._custom_headers = {}

    def send(self, request: Request) -> Reply:
        body: dict[str, Any] = {
            "model": self._endpoint.name,
            "messages": request.messages,
            self._limit_parameter: request.answer_limit,
        }
        if self._sends_format:
            schema = {"name": "answer", "schema": request.schema}
            body["response_format"] = (
                {"type": "json_schema", "json_schema": schema}
                if self._endpoint.provider.takes_schema
                else {"type": "json_object"}
            )
        with _as_failures():
            data = self._client.post("/chat/completions", body=body, cast_to=httpx2.Response).json()
            choice, usage = data["choices"][0], data.get("usage") or {}
            content, refusal = choice["message"].get("content"), choice["message"].get("refusal")
            read = usage.get("prompt_tokens") or 0
            # Gemini counts thinking, which is billed as output, only in the total.
            written = max(
                usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - read
            )
            return Reply(
                text=refusal or _text_of(content),
                stop="refused" if refusal else _STOPS.get(choice.get("finish_reason"), "done"),
                input_tokens=read,
                output_tokens=written,
            )

    def adapt(self, complaint: str) -> bool:
        if "max_tokens" in complaint and "max_completion_tokens" in complaint:
            self._limit_parameter = "max_completion_tokens"
        elif any(word in complaint for word in ("response_format", "json_schema", "json_object")):
            self._sends_format = False
        else:
            return False
        return True


class AnthropicWire:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        try:
            import anthropic
        except ImportError:
            raise SpacewrightError(
                f"{endpoint.model} needs Anthropic's package: pip install 'spacewright[anthropic]'"
            ) from None
        self._name = endpoint.name
        self._client = anthropic.Anthropic(
            api_key=endpoint.key() or "none",
            base_url=endpoint.url,
            max_retries=0,
            http_client=_http(endpoint, timeout),
        )

    def send(self, request: Request) -> Reply:
        system, *turns = request.messages
        body = {
            "model": self._name,
            "system": system["content"],
            "messages": turns,
            "max_tokens": request.answer_limit,
        }
        with _as_failures():
            data = self._client.post("/v1/messages", body=body, cast_to=httpx2.Response).json()
            usage = data.get("usage") or {}
            read = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
            return Reply(
                text=_text_of(data["content"]),
                stop=_STOPS.get(data.get("stop_reason"), "done"),
                input_tokens=sum(usage.get(part) or 0 for part in read),
                output_tokens=usage.get("output_tokens") or 0,
            )

    def adapt(self, complaint: str) -> bool:
        return False


class OllamaWire:
    """Ollama's own API: its OpenAI endpoint can neither set the context nor refuse to cut."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._endpoint = endpoint
        self._http = _http(endpoint, timeout)

    def send(self, request: Request) -> Reply:
        body = {
            "model": self._endpoint.name,
            "messages": request.messages,
            "format": request.schema,
            "stream": False,
            "truncate": False,
            "shift": False,
            "options": {"num_ctx": request.context, "num_predict": request.answer_limit},
        }
        with _as_failures():
            response = self._http.post(f"{self._endpoint.url}/api/chat", json=body)
            data = response.raise_for_status().json()
            return Reply(
                text=data["message"]["content"],
                # It reports no reason when it gives up on a model that repeats itself.
                stop=_STOPS.get(data.get("done_reason", "length"), "done"),
                input_tokens=data.get("prompt_eval_count", 0),
                output_tokens=data.get("eval_count", 0),
            )

    def adapt(self, complaint: str) -> bool:
        return False


def ollama_context(endpoint: Endpoint) -> int | None:
    """The longest context that the model supports; None if Ollama's own API does not say."""
    with suppress(Failure), _as_failures(), _http(endpoint, _CONNECT_SECONDS) as http:
        facts = http.post(f"{endpoint.url}/api/show", json={"model": endpoint.name}).json()
        return int(
            facts["model_info"][f"{facts['model_info']['general.architecture']}.context_length"]
        )
    return None


def _http(endpoint: Endpoint, timeout: float) -> httpx2.Client:
    # A redirect, or a proxy meant for the internet, would take the papers where nobody sent them.
    return httpx2.Client(
        timeout=httpx2.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS)),
        limits=httpx2.Limits(max_connections=None),
        follow_redirects=False,
        verify=_certificates(),
        trust_env=not endpoint.is_local,
    )


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _text_of(content: str | list[dict[str, str]] | None) -> str:
    if isinstance(content, list):
        return "".join(block["text"] for block in content if block.get("type") == "text")
    return content or ""


@contextmanager
def _as_failures() -> Iterator[None]:
    """Both SDKs keep httpx's response, or its error, on theirs."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Failure("busy", "the reply is not in the API's format") from None
    except Exception as error:
        response = getattr(error, "response", None)
        if isinstance(response, httpx2.Response):
            complaint = f"HTTP {response.status_code}: {_complaint(response)}"
            cause = cause_of(response.status_code, response.text)
            raise Failure(cause, complaint, _retry_after(response.headers)) from None
        origin = error if isinstance(error, httpx2.RequestError) else error.__cause__
        if isinstance(origin, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            raise Failure("unreachable", str(origin)) from None
        if isinstance(origin, httpx2.RequestError):
            # The request went out, so it may be billed, as after a timeout.
            raise Failure("timeout", str(origin)) from None
        raise


def _complaint(response: httpx2.Response) -> str:
    with suppress(ValueError, LookupError, TypeError):
        data = response.json()
        error = (data[0] if isinstance(data, list) else data)["error"]
        return error if isinstance(error, str) else str(error["message"])
    return response.text


def _retry_after(headers: httpx2.Headers) -> float | None:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return email.utils.parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None
