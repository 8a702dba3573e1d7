"""Library code is wrapped over many lines and full of side layers. Neither may mislead."""

import pytest

from tests.embedded.sources import assign, engine, material, paper, script

HEAD = "self.head = nn.Linear(seq_len, pred_len)"
USE = "return self.head(x)"


def helper(name, init, forward):
    return (
        f"class {name}(nn.Module):\n    def __init__(self):\n"
        f"        super().__init__()\n        {init}\n\n"
        f"    def forward(self, x):\n        {forward}\n"
    )


def operations(code):
    summary = engine().summarize("", material(code=code))
    return {operation.role: operation for operation in summary.operations}


def choice(role, init, forward=USE, extra=""):
    return operations(script(init, forward, extra))[role].choice


def with_helper(role, name, init, forward):
    init_lines = f"{HEAD}\nself.part = {name}()"
    return choice(role, init_lines, "return self.head(self.part(x))", helper(name, init, forward))


@pytest.mark.parametrize(("size", "wanted"), [(1, "mlp"), (3, "cnn")])
def test_a_wrapped_call_is_read_whole(size, wanted):
    init = f"{HEAD}\nself.mix = nn.Conv1d(\n    d,\n    d,\n    kernel_size={size},\n)"
    assert choice("backbone", init, "return self.head(self.mix(x))") == wanted


def test_evidence_keeps_its_lines_after_a_wrapped_call():
    code = script(
        "self.a = nn.Linear(\n    d,\n    d,\n)\nself.b = nn.GRU(d, d)", "return self.b(self.a(x))"
    )
    (evidence,) = operations(code)["backbone"].evidence
    assert evidence.text.strip() == "self.b = nn.GRU(d, d)"


def test_layers_in_a_list_are_read_apart():
    init = "self.head = nn.Sequential(\n    nn.Conv1d(d, d, 3),\n    nn.Conv1d(d, d, 1),\n)"
    assert choice("backbone", init) == "cnn"


def test_a_convolution_that_only_embeds_is_not_the_backbone():
    found = with_helper(
        "backbone", "StepEmbedding", "self.c = nn.Conv1d(3, 8, 3)", "return self.c(x)"
    )
    assert found == "mlp"


def test_an_initialisers_gain_is_no_activation():
    init = f"{HEAD}\nnn.init.kaiming_normal_(\n    self.head.weight, nonlinearity='leaky_relu'\n)"
    assert choice("activation", init, "return torch.relu(self.head(x))") == "relu"


def test_the_main_model_outweighs_its_helpers():
    own = f"{HEAD}\nself.act = nn.GELU()"
    extra = helper("Gate", "self.act = nn.ReLU()", "return self.act(x)")
    forward = "return self.act(self.head(self.gate(x)))"
    assert choice("activation", f"{own}\nself.gate = Gate()", forward, extra) == "gelu"


@pytest.mark.parametrize("role", ["activation", "normalization"])
def test_a_plain_linear_map_has_none(role):
    assert choice(role, HEAD) == "none"


def test_a_layer_that_is_switched_off_does_not_count_by_its_name():
    init = "batch_norm = nn.Identity\nself.head = nn.Sequential(nn.Linear(d, d), batch_norm(d))"
    assert choice("normalization", init) == "none"


def test_a_linear_map_of_the_window_takes_the_whole_series():
    init = "self.head = nn.Linear(\n    in_features=seq_len, out_features=pred_len\n)"
    assert choice("tokenization", init) == "whole-series"


def test_a_declaration_anywhere_in_the_program_settles_channel_mixing():
    layer = ("Step", "c_in = 1\n        self.a = nn.Linear(c_in, 8)", "return self.a(x)")
    code = script(f"{HEAD}\nself.step = Step()", "return self.head(self.step(x))", helper(*layer))
    declared = code.replace("Net(nn.Module):", "Net(nn.Module):\n    MULTIVARIATE = False\n")
    declared += "report(model.MULTIVARIATE)\n"
    assert operations(code)["channel-mixing"].choice == "dependent"
    assert operations(declared)["channel-mixing"].choice == "independent"


@pytest.mark.parametrize(
    ("forward", "wanted"),
    [
        (
            "q = k = self.head(x)\nreturn torch.softmax(torch.matmul(q, k) * d**-0.5, -1)",
            "transformer",
        ),
        (
            "scaler = torch.softmax(self.head(x), -1)\nreturn torch.einsum('be,be', x, scaler)",
            "mlp",
        ),
    ],
)
def test_attention_is_told_from_a_softmax_gate(forward, wanted):
    assert choice("backbone", HEAD.replace("head", "fc"), forward.replace("head", "fc")) == wanted


def test_a_degree_normalised_sum_is_not_a_plain_one():
    init = "self.aggr = 'add'\nself.lin = nn.Linear(d, d)"
    forward = (
        "edge_index, num_nodes, deg = x\nweight = deg.pow(-0.5)\n"
        "return self.propagate(edge_index, weight, num_nodes, aggr='add')"
    )
    code = script(init, forward).replace("seq_len=96, pred_len=24, ", "")
    assert operations(code)["aggregation"].choice == "degree-normalized"


def test_code_does_not_override_a_refinement_that_it_could_not_show():
    space = """
task: Forecast a multivariate time series.
modules:
- id: temporal-operator
  role: Decides which operator relates points in time.
  choices:
  - {id: self-attention, definition: Every step attends to all others.}
  - {id: pyramidal-attention, definition: Steps attend along a tree of coarser summaries.}
"""
    said = paper("We use pyramidal attention in every layer.", "We propose pyramidal attention.")
    code = script("self.head = nn.MultiheadAttention(d, 4)", "return self.head(x, x, x)")
    found = assign(space, material(said, code)).cells["m:temporal-operator"]
    assert found.choice == "c:temporal-operator/pyramidal-attention"
