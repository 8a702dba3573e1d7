"""Numbers and lists as the report writes them."""

from collections.abc import Iterable, Sequence

DASH = "\N{EN DASH}"


def number(value: float | None, digits: int = 4) -> str:
    if value is None:
        return DASH
    if isinstance(value, int) or 10**digits <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value:.{digits}g}"


def span(bounds: Sequence[float]) -> str:
    return DASH.join(dict.fromkeys(map(number, bounds)))


def percent(fraction: float) -> str:
    """With as many decimals as it takes not to round some to none, or most to all."""
    shown = (round(100 * fraction, decimals) for decimals in range(1, 5))
    return f"{next((value for value in shown if 0 < value < 100), 100 * fraction):g}%"


def percent_range(low: float, high: float) -> str:
    first, last = percent(low), percent(high)
    return first if first == last else first.removesuffix("%") + DASH + last


def listed(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last
