"""Times every command through the CLI and the Python API, and prints ratios from the same run.

    python -m benchmarks.speed PAPERS            the PDFs in PAPERS, as they are
    python -m benchmarks.speed PAPERS --large    also 1,000 papers, 3,000 files, 10,000 scripts

Each large input is timed beside a tenth of it. The CLI runs in a new process each time; the API
runs in this one, so its imports count only at their first use.
"""

import argparse
import compileall
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import spacewright as sw
from benchmarks.code import generate
from benchmarks.inputs import write_papers, write_scripts
from benchmarks.pdf import Cost, ingest, measure, pypdf_loop

REPEATED = ("--help", "status", "status, published")
"""Too quick for one run to tell, and they change nothing."""
TABLE_SCORE = "print(len(open('coordinate.json').read()))"


def cli(*arguments: object) -> Cost:
    command = [sys.executable, "-m", "spacewright", *map(str, arguments)]

    def run() -> None:
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{result.stderr}")

    return measure(run)


def steps(space: Path, new: Path) -> dict[str, tuple[list[object], Callable[[], object] | None]]:
    """Each command in the order of the work: its arguments, and the same through the API."""
    evaluate = f'"{sys.executable}" -c "{TABLE_SCORE}"'
    return {
        "--help": (["--help"], None),
        "init": (["init", space], lambda: sw.init(space)),
        "build, cold": (["build", space], lambda: sw.build(space)),
        "build, unchanged": (["build", space], lambda: sw.build(space)),
        "status": (["status", space], lambda: sw.status(space)),
        "show": (["show", space], None),
        "review --json": (["review", space, "--json"], lambda: sw.Review(space)),
        "review --accept-all": (["review", space, "--accept-all"], lambda: sw.accept_all(space)),
        "revise": (["revise", space], lambda: sw.revise(space)),
        "publish": (["publish", space], lambda: sw.publish(space)),
        "status, published": (["status", space], lambda: sw.status(space)),
        "log": (["log", space], lambda: sw.load(space)),
        "diff": (["diff", space], lambda: sw.compare_spaces(space)),
        "check": (["check", space], lambda: sw.check(space)),
        "export": (["export", space, "--format", "csv"], lambda: sw.export(space, "csv")),
        "map, 100 scripts": (
            ["map", new, "--space", space],
            lambda: sw.map_methods(new, space=space),
        ),
        "report": (["report", space], lambda: sw.write_report(sw.report(space), space / "r.html")),
        "explore, 10 steps": (
            ["explore", space, "--evaluate", evaluate, "--steps", 10, "--better", "higher"],
            lambda: sw.explore_space(space, evaluate, steps=10, better="higher"),
        ),
    }


def empty_cache(scratch: Path) -> None:
    os.environ["SPACEWRIGHT_CACHE"] = tempfile.mkdtemp(dir=scratch)


def every_command(papers: Path, scratch: Path) -> None:
    new = write_scripts(scratch / "scripts", 100)
    empty_cache(scratch)
    by_cli = steps(shutil.copytree(papers, scratch / "cli"), new)
    times = {
        name: median(cli(*arguments).wall for _ in range(5 if name in REPEATED else 1))
        for name, (arguments, _) in by_cli.items()
    }
    empty_cache(scratch)
    print(f"{'':24}{'CLI':>8}{'API':>8}")
    for name, (_, call) in steps(shutil.copytree(papers, scratch / "api"), new).items():
        print(f"{name:24}{times[name]:8.2f}" + (f"{measure(call).wall:8.2f}" if call else ""))

    pdfs = sorted(papers.glob("*.pdf"))
    baseline, reading = measure(lambda: pypdf_loop(pdfs)).wall, measure(lambda: ingest(papers)).wall
    print(f"\nA plain pypdf loop over the {len(pdfs)} PDFs takes {baseline:.2f} s. Against that:")
    print(f"  PDFs to passages, cold   {baseline / reading:5.1f} times as fast (bar: 8)")
    for name, bar in (("build, cold", 2), ("build, unchanged", 10)):
        print(f"  {name:24} {baseline / times[name]:5.1f} times as fast (bar: {bar})")


def growth(papers: Path, scratch: Path) -> None:
    space = scratch / "cli" / "published" / "space.yaml"

    def of_papers(count: int) -> dict[str, Cost]:
        folder = write_papers(scratch / f"papers-{count}", sorted(papers.glob("*.pdf")), count)
        commands = [
            "build",
            "status",
            "review --accept-all",
            "publish",
            "check",
            "export",
            "report",
        ]
        costs = {command: cli(*command.split(), folder) for command in commands}
        costs["build, unchanged"] = cli("build", folder)
        shutil.rmtree(folder)
        return costs

    def of_files(count: int) -> dict[str, Cost]:
        repository = scratch / f"files-{count}" / "repository"
        repository.mkdir(parents=True)
        generate(repository, count)
        return {"map": cli("map", repository.parent, "--space", space)}

    def of_scripts(count: int) -> dict[str, Cost]:
        workspace = shutil.copytree(scratch / "cli", scratch / f"workspace-{count}")
        shutil.rmtree(workspace / "mapped")
        scripts = write_scripts(scratch / f"scripts-{count}", count)
        mapping = ("map", scripts, "--space", workspace)
        return {
            "map": cli(*mapping),
            "map, unchanged": cli(*mapping),
            "report": cli("report", workspace),
        }

    for what, count, costs_of in (
        ("papers", 1_000, of_papers),
        ("Python files", 3_000, of_files),
        ("scripts", 10_000, of_scripts),
    ):
        empty_cache(scratch)
        small = costs_of(count // 10)
        empty_cache(scratch)
        print(f"\n{count // 10:,} and {count:,} {what}:")
        for name, large in costs_of(count).items():
            ratio = large.wall / small[name].wall
            seconds = f"{small[name].wall:7.2f} s {large.wall:7.2f} s"
            print(f"  {name:22}{seconds} {ratio:5.1f} times {large.megabytes:6.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path, help="a folder of PDFs")
    parser.add_argument("--large", action="store_true", help="also the large inputs; slow")
    arguments = parser.parse_args()
    logging.disable(logging.CRITICAL)
    compileall.compile_dir(Path(sw.__file__).parent, quiet=1)  # as an installed package is
    for role in ("AUTHOR", "COMMITTER"):
        os.environ.setdefault(f"GIT_{role}_NAME", "benchmark")
        os.environ.setdefault(f"GIT_{role}_EMAIL", "benchmark@example.org")
    os.environ.pop("SPACEWRIGHT_MODEL", None)
    with tempfile.TemporaryDirectory() as scratch:
        every_command(arguments.papers, Path(scratch))
        if arguments.large:
            growth(arguments.papers, Path(scratch))


if __name__ == "__main__":
    main()
