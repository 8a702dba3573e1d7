"""A small space with a known best, and a scripted model that writes programs for it."""

import json
import re

from tests.helpers import CHOICES

WORTH = {"patch": 1, "attention": 4, "pooling": 2, "batch": 0.25, "layer": 0.5}
BEST = {"stem": "patch", "mixer": "attention", "norm": "layer"}


def worth(coordinate):
    return sum(WORTH.get(choice, 0) for choice in coordinate.values())


def hand_written(folder, choices=CHOICES, better="higher"):
    folder.mkdir(parents=True, exist_ok=True)
    modules = [{"id": name, "choices": list(ids)} for name, ids in choices.items()]
    (folder / "space.yaml").write_text(json.dumps({"modules": modules}))
    (folder / "task.yaml").write_text(f"better: {better}\n" if better else "")
    return folder


def program(value, mixer="conv"):
    return f'def design():\n    return "conv", "{mixer}", "none"\n\n\nprint(design(), {value})\n'


def value_of(text):
    return float(re.search(r"print\(design\(\), (.*)\)", text)[1])


def kind(schema):
    return next(key for key in ("lesson", "patches", "cells") if key in schema["properties"])


def answer(prompt, schema):
    """Each proposal adds one to the highest value that it is shown."""
    if kind(schema) == "lesson":
        return {"lesson": f"Reached {re.findall(r'Score: (.*)', prompt) or 'nothing'}."}
    if kind(schema) == "cells":
        taken = re.search(r'return "(\w+)", "(\w+)", "(\w+)"', prompt).groups()
        cells = [
            {"module": module, "status": "stated", "choice": choice, "evidence": ["c1"]}
            for module, choice in zip(CHOICES, taken, strict=True)
        ]
        return {"cells": cells}
    if "Your draft" in prompt:
        return {}
    value = 1 + max(map(int, re.findall(r"print\(design\(\), (\d+)\)", prompt)), default=0)
    text = program(value, CHOICES["mixer"][value % 3])
    return {"name": f"v{value}", "description": f"Raise to v{value}.", "program": text}


def scripted(call):
    return answer(call.user, call.schema)


def proposals(server):
    return [call.user for call in server.calls if kind(call.schema) == "patches"]
