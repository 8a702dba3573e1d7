"""A small question for the askers' tests."""

from spacewright.engines.llm.asker import Prompt
from spacewright.engines.llm.open_asker import open_asker
from spacewright.schemas.base import Shape


class Pick(Shape):
    choice: str
    cites: tuple[str, ...] = ()


GOOD = {"choice": "patch", "cites": ["p1"]}
PICK = Pick(choice="patch", cites=("p1",))


def prompt(text="[p1] We cut the series into patches."):
    return Prompt(name="pick", system="Name the choice.", user=text)


def cites_resolve(pick):
    if unknown := set(pick.cites) - {"p1"}:
        raise ValueError(f"no passage {min(unknown)}")


def ask(server, wire="openai", question=None, **options):
    """Asks as a new run would."""
    return open_asker(server.options(wire, **options)).ask(
        question or prompt(), Pick, cites_resolve
    )
