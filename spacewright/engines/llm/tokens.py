"""Token counts without a tokenizer, since every model has its own."""

# Bytes a token: prose takes about 4, code and formulae nearer 3, and no text reaches 7.
_TYPICAL = 3.8
_DENSE = 2.8
_SPARSEST = 7
_LONGEST_ANSWER = 16_000
_CHAT_TEMPLATE_TOKENS = 200
_CONTEXT_STEP = 1024


def likely_tokens(text: str) -> int:
    return round(_size(text) / _TYPICAL)


def most_tokens(text: str) -> int:
    """A bound that a cap can rely on: no token is shorter than a byte."""
    return _size(text) + _CHAT_TEMPLATE_TOKENS


def room_in(context: int) -> int:
    """How many characters of dense text fit beside the answer."""
    return int((context - _kept_for_answer(context)) * _DENSE)


def answer_limit(context: int, prompt: str) -> int:
    """The most tokens that the answer, with any thinking before it, may take."""
    free = context - round(_size(prompt) / _DENSE)
    return max(_kept_for_answer(context), min(free, context // 2, _LONGEST_ANSWER))


def is_too_few(counted: int, prompt: str) -> bool:
    """Whether a server that counted so many tokens cannot have read all of `prompt`."""
    # No context is smaller, so a server that reports less does not count whole prompts.
    return counted >= _CONTEXT_STEP - 4 and counted * _SPARSEST < len(" ".join(prompt.split()))


def is_context_size(counted: int) -> bool:
    """Whether a count stands where it would if the prompt had been cut to fit a context."""
    return counted >= _CONTEXT_STEP - 4 and (counted + 4) % _CONTEXT_STEP <= 8


def _kept_for_answer(context: int) -> int:
    return min(context // 4, _LONGEST_ANSWER)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
