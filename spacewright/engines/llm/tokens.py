"""Token counts without a tokenizer, since every model has its own."""

# Prose takes about 4 characters a token; code and formulae nearer 3.
_TYPICAL_BYTES = 3.8
_DENSE_BYTES = 2.8
_LONGEST_ANSWER = 16_000


def likely_tokens(text: str) -> int:
    return round(len(text.encode()) / _TYPICAL_BYTES)


def answer_allowance(context: int) -> int:
    """The part of a context that is kept for the answer, and any thinking before it."""
    return min(context // 4, _LONGEST_ANSWER)


def room_in(context: int) -> int:
    """How many characters of dense text fit beside the answer."""
    return int((context - answer_allowance(context)) * _DENSE_BYTES)
