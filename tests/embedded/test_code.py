"""What does the code do?"""

import pytest

from spacewright.engines.embedded.phrases import PhraseIndex
from spacewright.engines.embedded.program import SETTING, Program
from spacewright.schemas.sources import Passage
from tests.embedded.sources import FORECASTING, assign, cell, label, material, paper, script

LINEAR = "self.head = nn.Linear(seq_len, pred_len)"
ANCHORED = script(LINEAR, "return self.head(x - x[:, -1:]) + x[:, -1:]")
BLOCKS = """
task: Model text tokens with a transformer language model.
modules:
- id: where
  role: Decides where normalisation sits around each sublayer.
  choices:
  - {id: before, definition: The sublayer's input is normalised.}
  - {id: after, definition: The residual sum is normalised.}
"""


def test_an_inline_technique_is_found_with_its_exact_lines():
    found = cell("scaling", code=ANCHORED)
    assert found.choice == "c:scaling/anchor"
    first, last = found.evidence[0].lines
    assert found.evidence[0].text.splitlines() == ANCHORED.splitlines()[first - 1 : last]
    assert "x - x[:, -1:]" in found.evidence[0].text


def test_dead_code_comments_and_names_do_not_count():
    dead = "class Unused(nn.Module):\n    def __init__(self):\n        self.rnn = nn.GRU(3, 3)"
    init = "# a Transformer\nself.transformer = nn.Linear(seq_len, pred_len)"
    assert label("family", code=script(init, "return self.transformer(x)", dead)) == "dense"


@pytest.mark.parametrize(
    ("forward", "wanted"),
    [
        ("return x + self.a(self.n(x))", "before"),
        ("h = self.n(x)\nh = self.a(\n    h\n)\nreturn x + h", "before"),
        ("return self.n(x + self.a(x))", "after"),
        ("return x + self.m(self.a(self.n(x)))", "new:sandwich-norm"),
    ],
)
def test_the_order_of_operations_is_read_whatever_the_names(forward, wanted):
    init = (
        "self.n = nn.LayerNorm(d)\nself.m = nn.LayerNorm(d)\nself.a = nn.MultiheadAttention(d, 2)"
    )
    assert label("where", BLOCKS, code=script(init, forward)) == wanted


def test_an_unrecognised_operation_is_never_none():
    forward = "level = x.logsumexp(1, keepdim=True)\nreturn self.head(x - level) + level"
    found = cell("scaling", code=script(LINEAR, forward))
    assert found.status == "unknown"
    assert "logsumexp" in found.evidence[0].text


def test_code_overrides_the_paper_and_the_conflict_is_kept():
    text = paper("We use instance normalization.", "We apply instance normalization to windows.")
    found = cell("scaling", paper=text, code=ANCHORED)
    assert (found.choice, found.conflict.choice) == ("c:scaling/anchor", "c:scaling/z-score")
    assert found.conflict.evidence[0].kind == "paper"


def test_silent_code_does_not_override_the_paper():
    found = cell("split", paper=paper("We extract the trend with a moving average."), code=ANCHORED)
    assert (found.choice, found.conflict) == ("c:split/smoothing", None)


def test_a_method_without_a_network_is_out_of_a_space_of_networks():
    trees = "import lightgbm\n\nmodel = lightgbm.LGBMRegressor()\nmodel.fit([[0]], [0])\n"
    assert "gradient-boosting" in assign(FORECASTING, material(code=trees)).out_of_space
    assert not assign(FORECASTING, material(code=ANCHORED)).out_of_space


@pytest.mark.parametrize(
    "setting",
    [
        'cell_type = "gru"',
        'cell_type: str = "gru"',
        'cell_type: str | None = "gru"',
        'cell_type: Optional[str] = field(default="gru")',
        'if wide: cell_type = "gru"',
    ],
)
def test_a_setting_is_read_with_or_without_its_type(setting):
    passage = Passage(id="c1", kind="code", file="a.py", lines=(1, 1), part="method", text=setting)
    index = PhraseIndex()
    index.add("gru cell type", "found")
    assert [sign.weight for _, sign in Program([passage], None).names(index)] == [SETTING]
