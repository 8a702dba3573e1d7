"""What differs between providers, as data, and where a named model is to be found."""

import os
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlsplit

from spacewright.errors import SpacewrightError, UsageError


@dataclass(frozen=True)
class Provider:
    url: str
    key_variables: tuple[str, ...]
    url_variable: str = ""
    wire: Literal["openai", "anthropic", "ollama"] = "openai"
    takes_schema: bool = False
    """Whether `response_format` may hold any JSON Schema, and not only ask for JSON."""
    takes_grammar: bool = False
    """Whether the schema constrains decoding and takes no tokens, so that it can be a long one."""
    limit_parameter: str = "max_tokens"
    price_list: str = ""
    """Its name in genai-prices, where that is not ours."""
    context: int = 128_000
    """For a model that cannot be looked up."""
    concurrency: int = 8
    timeout: float = 600


PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        takes_schema=True,
        limit_parameter="max_completion_tokens",
    ),
    "anthropic": Provider(
        "https://api.anthropic.com", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "anthropic"
    ),
    "google": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai",
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    ),
    "ollama": Provider(
        "http://localhost:11434",
        (),
        "OLLAMA_HOST",
        "ollama",
        takes_schema=True,
        takes_grammar=True,
        context=16_384,
        concurrency=1,
        timeout=1800,
    ),
    "deepseek": Provider("https://api.deepseek.com", ("DEEPSEEK_API_KEY",)),
    "groq": Provider("https://api.groq.com/openai/v1", ("GROQ_API_KEY",)),
    "mistral": Provider("https://api.mistral.ai/v1", ("MISTRAL_API_KEY",)),
    "openrouter": Provider("https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",)),
    "together": Provider("https://api.together.xyz/v1", ("TOGETHER_API_KEY",)),
    "xai": Provider("https://api.x.ai/v1", ("XAI_API_KEY",), price_list="x-ai"),
}

_OWN_SERVER_CONTEXT = 32_768


@dataclass(frozen=True)
class Endpoint:
    """One model on one server. It holds no key, so no traceback can show one."""

    provider_name: str
    provider: Provider
    name: str
    url: str

    @property
    def model(self) -> str:
        return f"{self.provider_name}/{self.name}"

    @property
    def server(self) -> str:
        """The address for messages, without any password or token that the URL carries."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"

    @property
    def is_hosted(self) -> bool:
        """Whether this is the provider's own service, which needs a key."""
        return bool(self.provider.key_variables) and self.url == self.provider.url

    @property
    def is_local(self) -> bool:
        return urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")

    def key(self) -> str:
        """This provider's key and never another's. A server that the user names may need none."""
        for variable in self.provider.key_variables:
            if key := os.environ.get(variable, "").strip():
                if not (key.isascii() and key.isprintable()):
                    raise SpacewrightError(
                        f"{variable} holds characters that no key has; set it again"
                    )
                return key
        if self.is_hosted:
            raise SpacewrightError(
                f"{self.model} needs a key; set {self.provider.key_variables[0]}"
            )
        return ""

    def redact(self, text: str) -> str:
        """Some servers quote the key in their complaint about it."""
        for secret in (self.key(), urlsplit(self.url).password):
            text = text.replace(secret, "[key]") if secret else text
        return text


def find_endpoint(model: str, base_url: str | None) -> Endpoint:
    provider_name, _, name = model.strip().partition("/")
    provider_name = provider_name.lower()
    if provider_name not in PROVIDERS or not name:
        raise UsageError(
            f"cannot tell what --model {model} means. Give embedded, exchange:FOLDER or "
            f"PROVIDER/NAME, where PROVIDER is one of {', '.join(PROVIDERS)}. For any other "
            "OpenAI-compatible server, give openai/NAME and --base-url"
        )
    provider = PROVIDERS[provider_name]
    given = base_url or (provider.url_variable and os.environ.get(provider.url_variable))
    url = _root(given.strip(), provider) if given else provider.url
    if provider.wire == "openai" and url != provider.url:
        provider = replace(provider, limit_parameter="max_tokens", context=_OWN_SERVER_CONTEXT)
    return Endpoint(provider_name, provider, name, url)


def _root(url: str, provider: Provider) -> str:
    """`url` without the ending that the wire adds, which people often paste too."""
    try:
        if provider.wire == "ollama" and "://" not in url:
            # As OLLAMA_HOST is written: a host, and perhaps a port.
            url = f"http://{url}" if urlsplit(f"//{url}").port else f"http://{url}:11434"
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise UsageError("the server's address must be a URL such as http://localhost:8000/v1")
    url = url.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")
    return url if provider.wire == "openai" else url.removesuffix("/v1")
