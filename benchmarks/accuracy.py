"""How well an engine maps and builds a corpus that has an answer key.

A corpus is a folder with `space.yaml`, `key.csv` (a `method` column and one for each module; an
empty cell is not scored), and its methods in `papers/`, `code/` or `references.csv`. The corpus is
only read. `mapped.csv` and `built.csv` are written to OUT/CORPUS, for any further scoring.
"""

import argparse
import csv
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from spacewright.engines.base import Engine
from spacewright.engines.choose import open_engine
from spacewright.files import read_shape, to_yaml
from spacewright.pipeline.build import build
from spacewright.pipeline.export import export, export_state
from spacewright.pipeline.mapping import Placed, map_methods
from spacewright.schemas.method import NEW, State
from spacewright.schemas.space import NONE, UNKNOWN, Module, Space
from spacewright.schemas.usage import EMBEDDED, ModelOptions

Key = dict[tuple[str, str], str]
"""By method and module."""

CONFIDENCE_BANDS = ((0.0, 0.6), (0.6, 0.8), (0.8, 1.01))


def read_key(corpus: Path) -> Key:
    with (corpus / "key.csv").open(newline="", encoding="utf-8-sig") as file:
        return {
            (row["method"], module): choice
            for row in csv.DictReader(file)
            for module, choice in row.items()
            if module != "method" and choice
        }


def methods_of(corpus: Path) -> Path:
    names = ("papers", "code", "references.csv")
    return next(corpus / name for name in names if (corpus / name).exists())


def report_cells(placed: Placed, key: Key) -> None:
    rows = placed.coordinates()
    answered = []
    for (method, name), wanted in key.items():
        if (label := rows[method][name]) != UNKNOWN:
            cell = placed.mapped[method].method.cell(placed.known.space.module(name))
            answered.append((cell.confidence, label.partition(":")[0] == wanted))
    right = sum(is_right for _, is_right in answered)
    print(f"  accuracy {right / len(key):.3f}, precision {right / max(1, len(answered)):.3f}")
    for low, high in CONFIDENCE_BANDS:
        if band := [is_right for confidence, is_right in answered if low <= confidence < high]:
            print(f"  confidence from {low}: {mean(band):.2f} right of {len(band)}")


def deletions(space: Space, key: Key) -> Iterator[tuple[Module, list[str]]]:
    """Each module without one of its choices, and the methods that use that choice."""
    for module in space.modules:
        for choice in module.choices:
            users = [m for (m, name), used in key.items() if (name, used) == (module.id, choice.id)]
            if users and choice.id != NONE:
                rest = tuple(other for other in module.choices if other is not choice)
                yield module.but(choices=rest), users


def report_deletions(corpus: Path, key: Key, engine: Engine, scratch: Path) -> None:
    space = read_shape(corpus / "space.yaml", Space)
    outcomes: Counter[str] = Counter()
    for smaller, users in deletions(space, key):
        modules = tuple(smaller if m.uid == smaller.uid else m for m in space.modules)
        path = scratch / "space.yaml"
        path.write_text(to_yaml(space.but(modules=modules)), encoding="utf-8")
        rows = map_methods(methods_of(corpus), space=path, model=engine).coordinates()
        for label in (rows[method][smaller.id] for method in users):
            outcomes[
                "new" if label.startswith(NEW) else label if label == UNKNOWN else "other"
            ] += 1
    noticed = 1 - outcomes["other"] / outcomes.total()
    print(f"  deleted choices: {noticed:.3f} new or unknown, of {dict(sorted(outcomes.items()))}")


def built_table(corpus: Path, engine: Engine, scratch: Path) -> str:
    source, workspace = methods_of(corpus), scratch / "workspace"
    if source.is_dir():
        shutil.copytree(source, workspace)
    else:
        shutil.copytree(corpus, workspace, ignore=shutil.ignore_patterns("key*", "space.yaml"))
    build(workspace, model=engine)
    return export(workspace, "csv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--out", type=Path, required=True, help="where to write the tables")
    parser.add_argument("--model", default=EMBEDDED)
    parser.add_argument("--base-url")
    parser.add_argument("--lexicon", type=Path)
    parser.add_argument(
        "--deletions", action="store_true", help="also map once without each choice in turn"
    )
    args = parser.parse_args()
    engine = open_engine(
        ModelOptions(model=args.model, base_url=args.base_url, lexicon=args.lexicon)
    )
    for corpus in args.corpora:
        key, out = read_key(corpus), args.out / corpus.resolve().name
        out.mkdir(parents=True, exist_ok=True)
        print(f"{out.name}: {len(key)} cells")
        placed = map_methods(methods_of(corpus), space=corpus / "space.yaml", model=engine)
        methods = {name: mapped.method for name, mapped in placed.mapped.items()}
        table = export_state(State(space=placed.known.space, methods=methods), "csv")
        (out / "mapped.csv").write_text(table, encoding="utf-8")
        report_cells(placed, key)
        with TemporaryDirectory() as scratch:
            (out / "built.csv").write_text(
                built_table(corpus, engine, Path(scratch)), encoding="utf-8"
            )
            if args.deletions:
                report_deletions(corpus, key, engine, Path(scratch))


if __name__ == "__main__":
    main()
