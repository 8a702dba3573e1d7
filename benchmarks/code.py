"""Times reading generated repositories, all of whose files run, beside only parsing them."""

import argparse
import ast
import tempfile
import time
from pathlib import Path

from spacewright.papers.code import fingerprint_code, read_code

LAYER = """\
import torch
from torch import nn
{imports}

class Layer{number}(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.gated = config.gated
        self.mix = nn.Linear(config.width, config.width)
        self.parts = nn.ModuleList([{parts}])

    def forward(self, x):
        if self.gated:
            x = x * torch.sigmoid(x)
        for part in self.parts:
            x = x + part(x)
        return self.mix(x)
"""
TRAIN = """\
import argparse
from layers.layer0 import Layer0

parser = argparse.ArgumentParser()
parser.add_argument("--gated", action="store_true")
parser.add_argument("--width", type=int, default=64)
if __name__ == "__main__":
    print(Layer0(parser.parse_args())(load()))
"""


def generate(folder: Path, files: int) -> None:
    (folder / "layers").mkdir()
    (folder / "train.py").write_text(TRAIN)
    for number in range(files):
        children = [child for child in (2 * number + 1, 2 * number + 2) if child < files]
        imports = "".join(f"from layers.layer{c} import Layer{c}\n" for c in children)
        parts = ", ".join(f"Layer{c}(config)" for c in children)
        text = LAYER.format(number=number, imports=imports, parts=parts)
        (folder / "layers" / f"layer{number}.py").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[300, 3_000])
    for files in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            generate(folder, files)
            read_code(f"layers/layer{files - 1}.py", folder)  # So that imports are not timed.
            times = [time.process_time()]
            for path in folder.rglob("*.py"):
                ast.parse(path.read_bytes())
            times.append(time.process_time())
            fingerprint_code(".", folder)
            times.append(time.process_time())
            read_code(".", folder)
            times.append(time.process_time())
        parse, fingerprint, read = (times[step + 1] - times[step] for step in range(3))
        print(
            f"{files:>6,} files: read {read:.2f} s of CPU ({read / files * 1000:.2f} ms a file, "
            f"{read / parse:.1f} times ast.parse), fingerprint {fingerprint:.2f} s"
        )


if __name__ == "__main__":
    main()
