"""A real engine whose exchange folder is answered from a script, and small things to ask about."""

import json
import re

from spacewright.engines.llm.engine import LanguageModelEngine
from spacewright.errors import WaitingForAnswers
from spacewright.schemas.method import State
from spacewright.schemas.sources import Material, Passage
from spacewright.schemas.space import Space
from spacewright.schemas.usage import ModelOptions

SPACE = Space.model_validate(
    {
        "task": "Sort records.",
        "modules": [
            {
                "id": "pivot",
                "role": "Decides how the pivot is picked.",
                "choices": [
                    {"id": "first", "definition": "The first record."},
                    {"id": "random", "definition": "A record drawn at random."},
                ],
            },
            {
                "id": "fallback",
                "role": "Decides what handles short runs.",
                "after": ["pivot"],
                "choices": ["none", {"id": "insertion", "definition": "Insertion sort."}],
            },
        ],
    }
)
KNOWN = State(space=SPACE)
PIVOT, FALLBACK = SPACE.modules


class Conversation:
    def __init__(self, folder, **options):
        self.folder = folder
        self.engine = LanguageModelEngine(ModelOptions(model=f"exchange:{folder}", **options))
        self.requests, self.complaints = [], []

    def run(self, question, *answers):
        """`question(engine)`, given `answers` in turn, or one function that answers any request."""
        script = list(answers)
        while True:
            try:
                result = question(self.engine)
            except WaitingForAnswers:
                pass
            else:
                assert not script or callable(script[0]), "an answer was never asked for"
                return result
            for request in self.folder.glob("*.md"):
                reply, complaint = request.with_suffix(".json"), request.with_suffix(".error.txt")
                if complaint.exists():
                    self.complaints.append(complaint.read_text("utf-8"))
                    assert len(self.complaints) < 9, self.complaints
                elif reply.exists():
                    continue
                self.requests.append(request.read_text("utf-8"))
                assert script, (self.complaints, self.requests[-1])
                answer = script[0](self.requests[-1]) if callable(script[0]) else script.pop(0)
                reply.write_text(json.dumps(answer))


def shown_ids(request, letter="p"):
    return re.findall(rf"^\[({letter}[\d.]+)\]", request, re.MULTILINE)


def paper(*texts):
    """Each is a text, or a text with its part."""
    pairs = [(text, "method") if isinstance(text, str) else text for text in texts]
    return tuple(
        Passage(id=f"p{n}", kind="paper", file="a.pdf", page=n, text=text, part=part)
        for n, (text, part) in enumerate(pairs, 1)
    )


def code(text, live="", file="sort.py", number=1):
    return (Passage(id=f"c{number}", kind="code", file=file, lines=(1, 2), text=text, live=live),)


def material(passages, name="quick"):
    return Material(id=name, passages=passages)


def cell(module, choice, *evidence, **more):
    status = "absent" if choice == "none" else "stated" if choice else "unknown"
    return {"module": module, "status": status, "choice": choice, "evidence": evidence, **more}
