"""Large inputs, seeded, in which no two methods are the same."""

import random
from pathlib import Path

import pypdfium2 as pdfium

PAGES = 8
SCRIPT = """\
import torch
from torch import nn


class Model(nn.Module):
    def __init__(self, window=96, horizon=24, width={width}):
        super().__init__()
        self.embed = nn.Linear(window, width)
        self.mix = {mixer}
        self.norm = {norm}
        self.head = nn.Linear(width, horizon)

    def forward(self, x):
        level = {level}
        hidden = self.norm(self.mix(self.embed(x - level)))
        return self.head({activation}(hidden)) + level


model = Model()
optimizer = torch.optim.{optimizer}(model.parameters(), lr=1e-3)
for epoch in range(10):
    for past, future in torch.load("batches.pt"):
        optimizer.zero_grad()
        nn.functional.{loss}(model(past), future).backward()
        optimizer.step()
"""
PARTS = {
    "mixer": [
        "nn.Linear(width, width)",
        "nn.Conv1d(7, 7, 3, padding=1)",
        "nn.TransformerEncoderLayer(width, 1)",
    ],
    "norm": ["nn.Identity()", "nn.LayerNorm(width)", "nn.BatchNorm1d(7)"],
    "level": ["0", "x[:, :, -1:]", "x.mean(-1, keepdim=True)"],
    "activation": ["torch.relu", "torch.tanh", "nn.functional.gelu"],
    "optimizer": ["Adam", "AdamW", "SGD"],
    "loss": ["mse_loss", "l1_loss", "huber_loss"],
}


def write_scripts(folder: Path, count: int) -> Path:
    rng = random.Random(0)
    folder.mkdir(parents=True)
    for number in range(count):
        parts = {name: rng.choice(options) for name, options in PARTS.items()}
        (folder / f"script-{number}.py").write_text(SCRIPT.format(width=8 + number, **parts))
    return folder


def write_papers(folder: Path, pdfs: list[Path], count: int) -> Path:
    """Real pages in new company: page N of each paper is page N of one of `pdfs`."""
    rng = random.Random(0)
    originals = [pdfium.PdfDocument(path) for path in pdfs]
    folder.mkdir(parents=True)
    for number in range(count):
        paper = pdfium.PdfDocument.new()
        for page in range(PAGES):
            original = rng.choice(originals)
            paper.import_pages(original, [page % len(original)])
        paper.save(folder / f"paper-{number}.pdf")
        paper.close()
    return folder
