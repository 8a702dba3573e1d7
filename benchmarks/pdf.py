"""PDFs to passages with an empty cache, against a plain pypdf loop; and growth with size.

python -m benchmarks.pdf FOLDER...
python -m benchmarks.pdf FOLDER --copies 1000
"""

import argparse
import logging
import os
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import psutil
import pypdf

from spacewright.papers.duplicates import same_paper
from spacewright.pipeline.discover import discover
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s wall, {self.cpu:.2f} s CPU, peak {self.megabytes:.0f} MB"


def measure(work: Callable[[], object]) -> Cost:
    """Time and peak memory of `work`, its worker processes included."""
    done, peak = threading.Event(), [0]

    def watch() -> None:
        me = psutil.Process()
        while not done.wait(0.25):
            try:
                peak.append(sum(p.memory_info().rss for p in (me, *me.children(recursive=True))))
            except psutil.Error:
                continue

    threading.Thread(target=watch).start()
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    try:
        work()
    finally:
        done.set()
    return Cost(time.perf_counter() - wall, sum(os.times()[:4]) - cpu, max(peak) / 1e6)


def pypdf_loop(pdfs: list[Path]) -> None:
    for path in pdfs:
        for page in pypdf.PdfReader(path).pages:
            page.extract_text()


def ingest(folder: Path, *, compare: bool = False) -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SPACEWRIGHT_CACHE"] = cache
        sources = discover(folder)
        library = Library(Progress())
        library.prepare(sources)
        materials = (library.material(source) for source in sources)
        if compare:
            same_paper(materials)
        elif not all(material.passages for material in materials):
            raise SystemExit(f"some papers in {folder} could not be read")


def growth(pdfs: list[Path], count: int) -> Cost:
    """`count` files that differ in a trailing comment, so that each is parsed afresh."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            content = pdfs[number % len(pdfs)].read_bytes() + b"\n%% copy %d\n" % number
            Path(folder, f"{number}.pdf").write_bytes(content)
        return measure(lambda: ingest(Path(folder), compare=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="folders of PDFs")
    parser.add_argument("--copies", type=int, help="measure this many papers against a tenth")
    arguments = parser.parse_args()
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    for folder in arguments.folders:
        pdfs = sorted(folder.glob("*.pdf"))
        if count := arguments.copies:
            small, large = growth(pdfs, count // 10), growth(pdfs, count)
            print(f"{count // 10} papers: {small}\n{count} papers: {large}")
            print(f"ten times the papers take {large.cpu / small.cpu:.1f} times the CPU")
        else:
            ours = measure(lambda folder=folder: ingest(folder))
            theirs = measure(lambda pdfs=pdfs: pypdf_loop(pdfs))
            print(f"{folder}, {len(pdfs)} PDFs\n  spacewright: {ours}\n  pypdf loop:  {theirs}")
            print(f"  {theirs.wall / ours.wall:.1f}x wall, {theirs.cpu / ours.cpu:.1f}x CPU")


if __name__ == "__main__":
    main()
