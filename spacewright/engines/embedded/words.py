"""Text as comparable words: stems for phrases, and broader concepts for definitions."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]

_STEMMER = Stemmer.Stemmer("english", 0)
_WORD = re.compile(r"[^\W_]+|[,;:()]")
_IDENTIFIER_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_BRITISH = re.compile(r"(?<=\w{3})is(?=e[drs]?$|ers$|ing$|ations?$)|(?<=\w{3})our")
_ARTICLES = frozenset({"a", "an", "the"})

# The stemmer would take each of these for an everyday word: "proposal" for "propose".
_TERMS_OF_ART = """transformer normal positive important subsequent learning learner proposal
contrastive additive relative variational variate objective adapter separable critical optimizer
generative generator universal selective experience experiment predictor projector activation
centerness objectness discriminator tokenizer"""
_SAME_WORD = {
    "learnable": "learn",
    "learnt": "learn",
    "trainable": "learn",
    "linearly": "linear",
    "vertices": "vertex",
    "matrices": "matrix",
    "centre": "center",
    "centred": "center",
}
_STEMS = _SAME_WORD | {
    term + ending: f"{term}-" for term in _TERMS_OF_ART.split() for ending in ("", "s", "ly")
}

_FILLER = """about above across after again all along also among and another any are around as at be
because been before being below between both but by can could decide do does done down during each
either else every few for from get give had has have how if in into is it its itself just made make
many may method model more most much network no nor not of off often on once one only onto or other
our out over own perhaps rather same should so some such than that their them then there these they
this those through to too under until up upon use used uses using usually very via was way we were
what when where whether which while whose why will with within without would"""

# Words that definitions of one thing use in place of each other. The first stands for the rest.
_SYNONYMS = """average mean avg
add sum addition additive summation plus
concatenate concat concatenation
convolution conv convolve cnn
recurrent rnn recurrence
attention attend attn
normalize norm standardize
position pos location
embedding embed emb
fixed constant static frozen predefined
random stochastic randomly
combine merge fuse fusion join blend
split divide partition
multiply product multiplicative multiplication
maximum max largest
minimum min smallest
multiple several multi
image picture
word token tokenizer
predict forecast predictor
noise noisy
mask hide blank
similar similarity alike
distance offset
neighbor neighborhood neighboring adjacent nearby
variable variate multivariate
adapt adapter
rotate rotary
sparse sparsity
joint jointly together
slow slowly gradual
periodic periodically interval
optimize optimizer
generate generative generator
contrast contrastive
project projector
resolution scale
downsample subsample downsampling
reconstruct reconstruction rebuild recover
loss objective criterion
probability likelihood probabilistic
discrete quantize discretize quantization
frequency spectral fourier spectrum
separate separable independent independently separately individual
whole entire global
previous earlier past preceding
memory buffer
choose select pick selective
penalty penalize regularizer
weight coefficient
mlp perceptron
shift translate
nonlinearity activation act
aggregate aggr agg aggregator"""


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    lower = unicodedata.normalize("NFKC", word).lower()
    lower = _BRITISH.sub(lambda match: "iz" if match[0] == "is" else "or", lower)
    if re.fullmatch(r"[A-Z][A-Za-z]*[A-Z]s|[a-z]{7,}\d", word):  # GANs, correction1
        lower = lower[:-1]
    return _STEMS.get(lower) or str(_STEMMER.stemWord(lower))


def words_of(text: str) -> list[str]:
    """The words of `text` without its articles, and the marks that end a clause."""
    return [word for word in _WORD.findall(text) if word.lower() not in _ARTICLES]


@lru_cache(maxsize=50_000)
def stems_of(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words_of(text) if word[0].isalnum())


def identifier_words(identifier: str) -> list[str]:
    return _IDENTIFIER_WORD.findall(identifier)


_STOPS = frozenset(stems_of(_FILLER))
_CONCEPTS = {
    stem(word): stem(line.split()[0]) for line in _SYNONYMS.splitlines() for word in line.split()
}


@lru_cache(maxsize=200_000)
def _concept(word: str) -> str:
    found = stem(word)
    if found in _STOPS or len(found) < 2 or word.lower() in _ARTICLES:
        return ""
    concept = _CONCEPTS.get(found, found)
    # A long stem's start joins words that the stemmer leaves apart: hierarchy, hierarchical.
    return concept if concept.endswith("-") else concept[:7]


def concepts(words: Iterable[str]) -> list[str]:
    """What `words` are about: no filler, and one word for all its synonyms."""
    return list(filter(None, map(_concept, words)))


def concepts_of(text: str) -> list[str]:
    return concepts(_WORD.findall(text))
