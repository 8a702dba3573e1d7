"""A made-up field of small papers, and a script that answers a build's questions about it."""

import re

PIVOTS = ("first", "random", "median")


def write_papers(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (folder / f"sort-{number:03}.md").write_text(
            f"# Sorter {number}\n\n## Method\n\nSorter {number} takes the {PIVOTS[number % 3]} "
            f"record as its pivot. It splits runs of {number + 2} or more records around it, and "
            f"sorts each side in turn, in {number * 7 + 1} passes.\n"
        )
    return folder


def answer(call):
    fields = call.schema["properties"]
    if "modules" in fields:
        choices = [{"id": pivot, "definition": f"The {pivot} record."} for pivot in PIVOTS]
        return {"modules": [{"id": "pivot", "role": "Decides the pivot.", "choices": choices}]}
    cited, pivot = re.search(r"\[(p\d+)\] .*takes the (\w+)", call.user).groups()
    found = {"choice": pivot, "evidence": [cited]}
    if "operations" in fields:
        return {"operations": [{"id": "o1", "role": "pivot", **found}]}
    return {"cells": [{"module": "pivot", "status": "stated", **found}]}
