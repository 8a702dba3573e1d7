"""Small papers, scripts and spaces, read by the real readers."""

from textwrap import dedent

from spacewright.engines.embedded.engine import EmbeddedEngine
from spacewright.papers.code import read_code_text
from spacewright.papers.paper import prose_fields
from spacewright.parsing import parse_shape
from spacewright.schemas.method import State
from spacewright.schemas.sources import Material, Reading
from spacewright.schemas.space import Space
from spacewright.schemas.usage import ModelOptions

FORECASTING = """
task: Forecast a multivariate time series with a neural network.
modules:
- id: scaling
  role: Decides how a window is adjusted by its own statistics.
  choices:
  - {id: none, definition: Windows are left as they are.}
  - {id: z-score, definition: Each window loses its mean and is divided by its standard deviation.}
  - {id: anchor, definition: The last value is subtracted from the window and added back later.}
- id: split
  role: Decides whether trend and season are modelled apart.
  choices:
  - {id: none, definition: The series stays whole.}
  - {id: smoothing, definition: A sliding average of equal weights extracts the trend.}
- id: family
  role: Decides the kind of network.
  choices:
  - {id: attentional, definition: Attention blocks and feed-forward layers are stacked.}
  - {id: recurrent, definition: Cells carry a hidden state from step to step.}
  - {id: dense, definition: Only fully connected layers are used.}
"""


def paper(method, abstract="", related="", title="Tern: Forecasting Time Series"):
    return (
        f"# {title}\n\n## Abstract\n\nWe forecast multivariate time series over a long forecasting "
        f"horizon from a look-back window. {abstract}\n\n"
        f"## 2 Related Work\n\nForecasting is old. {related}\n\n## 3 Method\n\n{method}\n"
    )


def script(init, forward, extra=""):
    def body(lines):
        return "\n".join(f"        {line}" for line in dedent(lines).strip().splitlines())

    return (
        f"import torch\nfrom torch import nn\n\n{dedent(extra)}\n\nclass Net(nn.Module):\n"
        f"    def __init__(self, seq_len=96, pred_len=24, d=32):\n        super().__init__()\n"
        f"{body(init)}\n\n    def forward(self, x):\n{body(forward)}\n\n\n"
        "model = Net()\nmodel(torch.zeros(1, 96, 3)).sum().backward()\n"
    )


def material(paper="", code="", name="method", variant=""):
    readings = [Reading.model_validate(prose_fields(paper, f"{name}.md"))] if paper else []
    readings += [read_code_text(code, f"{name}.py")] if code else []
    passages = tuple(passage for reading in readings for passage in reading.passages)
    return Material(id=name, title=readings[0].title, passages=passages, variant=variant)


def space_of(text):
    return parse_shape(text, Space, "space.yaml")


def engine(**options):
    return EmbeddedEngine(ModelOptions(**options))


def assign(space, source, methods=None, **options):
    known = State(space=space_of(space), methods=methods or {})
    return engine(**options).assign(known, known.space.modules, source, None)


def cell(module, space=FORECASTING, **sources):
    return assign(space, material(**sources)).cells[f"m:{module}"]


def label(module, space=FORECASTING, **sources):
    return cell(module, space, **sources).label(space_of(space).module(module))
