"""Requests and characters per paper for a whole build, beside LangExtract with its defaults.

    python -m benchmarks.thrift PAPERS [--langextract PYTHON] [--exchange FOLDER]

Both tools talk to a scripted server on loopback, and messages and schemas are counted. Later
prompts hold earlier answers, so the script answers at a typical length: 14 operations a paper, 12
modules of 4 choices, a quarter of the cells absent and one in 25 unknown. `--exchange` also counts
the requests of a build that a model really answered.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from pypdf import PdfReader

from tests.llm_server import Call, LlmServer

LANGEXTRACT = """
import json, sys
import langextract as lx

url, texts = sys.argv[1], json.load(sys.stdin)
example = lx.data.ExampleData(
    text="We pick the pivot at random.",
    extractions=[lx.data.Extraction("decision", "pick the pivot at random")],
)
settings = {"api_key": "unused", "base_url": url}
for text in texts:
    lx.extract(
        text,
        prompt_description="Extract the method's design decisions.",
        examples=[example],
        config=lx.factory.ModelConfig("gpt-4o-mini", "openai", settings),
        show_progress=False,
    )
"""


def stand_in(call: Call) -> dict[str, object]:
    """A valid answer of typical length, in words drawn from the request."""
    chance = random.Random(call.user)
    material = call.user[call.user.index("<data>") : call.user.rindex("</data>")]
    vocabulary = re.findall(r"\b[a-z]{2,}\b", material)
    ids = re.findall(r"^\[([pco]\d+)\]", material, re.MULTILINE)

    def words(count: int) -> str:
        return " ".join(chance.choices(vocabulary, k=count))

    def operation(number: int) -> dict[str, object]:
        said = {"role": words(3), "choice": words(3), "definition": words(22)}
        return {"id": f"o{number}", "evidence": chance.choices(ids, k=2), **said}

    def module(number: int) -> dict[str, object]:
        names = ["none", *(f"{words(2)} {letter}" for letter in "xyz")]
        choices = [{"id": name, "definition": words(20)} for name in names]
        return {"id": f"{words(2)} {number}", "role": words(14), "choices": choices}

    def cell(name: str, choice: str) -> dict[str, object]:
        [status] = chance.choices(["stated", "absent", "unknown"], [71, 25, 4])
        if status == "stated":
            return {"module": name, "status": status, "choice": choice, "evidence": ids[:1]}
        return {"module": name, "status": status, "search": [words(2) for _ in range(3)]}

    asked = call.schema["properties"]
    if "operations" in asked:
        return {"name": words(1), "gist": words(25), "operations": [*map(operation, range(14))]}
    if "modules" in asked:
        first = "The space so far" not in call.user
        return {"task": words(18), "modules": [*map(module, range(12 * first))]}
    listed = re.findall(r"^## ([^:]+):.*\n(?:- none.*\n)?- ([^:]+)", call.user, re.MULTILINE)
    return {"cells": [cell(name, choice) for name, choice in listed]}


def size(call: Call) -> int:
    """A schema that goes beside the messages counts, unless they already hold it."""
    schema = json.dumps(call.body.get("response_format", ""), separators=(",", ":"))
    return len(call.text) + (0 if '"properties"' in call.text else len(schema))


def spacewright(papers: Sequence[Path]) -> list[int]:
    with tempfile.TemporaryDirectory() as scratch, LlmServer(stand_in) as server:
        workspace = Path(scratch, "papers")
        workspace.mkdir()
        for paper in papers:
            shutil.copy(paper, workspace)
        command = [sys.executable, "-m", "spacewright", "build", str(workspace), *server.flags()]
        settings = {"SPACEWRIGHT_CACHE": str(Path(scratch, "cache")), "OPENAI_API_KEY": "unused"}
        subprocess.run(command, env=os.environ | settings, stdout=subprocess.DEVNULL, check=True)
        return [size(call) for call in server.calls]


def langextract(python: str, texts: Sequence[str]) -> list[int]:
    with LlmServer(lambda call: {"extractions": []}) as server:
        command = [python, "-W", "ignore", "-c", LANGEXTRACT, server.url]
        subprocess.run(command, input=json.dumps(texts), text=True, check=True)
        return [size(call) for call in server.calls]


def whole_text(paper: Path) -> str:
    text = "\n".join(page.extract_text() for page in PdfReader(paper).pages)
    return text.encode(errors="replace").decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("papers", type=Path, help="a folder of PDFs")
    parser.add_argument("--langextract", help="a Python that has langextract[openai] installed")
    parser.add_argument("--exchange", type=Path, help="the exchange folder of a finished build")
    arguments = parser.parse_args()
    papers = sorted(arguments.papers.glob("*.pdf"))
    if not papers:
        parser.error(f"{arguments.papers} holds no PDFs")
    texts = [whole_text(paper) for paper in papers]

    runs = {"Spacewright, scripted": spacewright(papers)}
    if arguments.exchange:
        requests = arguments.exchange.glob("*.md")
        runs["Spacewright, exchange"] = [len(path.read_text("utf-8")) for path in requests]
    rival = langextract(arguments.langextract, texts) if arguments.langextract else []
    print(f"{len(papers)} papers of {sum(map(len, texts)) // len(papers):,} characters on average")
    for name, sizes in (runs | ({"LangExtract": rival} if rival else {})).items():
        line = (
            f"{name:22} {len(sizes) / len(papers):5.1f} requests and "
            f"{sum(sizes) // len(papers):7,} characters a paper, "
            f"{sum(sizes) / sum(map(len, texts)):.2f} of the text"
        )
        if rival and name in runs:
            line += (
                f"; {len(sizes) / len(rival):.3f} of LangExtract's requests and "
                f"{sum(sizes) / sum(rival):.2f} of its characters"
            )
        print(line)


if __name__ == "__main__":
    main()
