"""A model's price and context window, from the list that genai-prices ships. Nothing is fetched."""

from typing import TYPE_CHECKING

from spacewright.engines.llm.providers import Endpoint

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

# Longer prompts cost more a token, and some listed windows are partly kept for output.
_LARGEST_DEFAULT_CONTEXT = 128_000


def list_price(endpoint: Endpoint, input_tokens: int, output_tokens: int) -> float | None:
    """In US dollars, before any discount for cached input."""
    if endpoint.provider.wire == "ollama":
        return None if endpoint.name.endswith("cloud") else 0.0
    listing = _look_up(endpoint, input_tokens, output_tokens)
    return float(listing.total_price) if listing else None


def listed_context(endpoint: Endpoint) -> int:
    listing = _look_up(endpoint, 0, 0)
    window = listing.model.context_window if listing else None
    return min(window or endpoint.provider.context, _LARGEST_DEFAULT_CONTEXT)


def _look_up(
    endpoint: Endpoint, input_tokens: int, output_tokens: int
) -> "PriceCalculation | None":
    import genai_prices

    try:
        return genai_prices.calc_price(
            genai_prices.Usage(input_tokens=input_tokens, output_tokens=output_tokens),
            endpoint.name,
            provider_id=endpoint.provider.price_list or endpoint.provider_name,
        )
    except LookupError:
        return None
