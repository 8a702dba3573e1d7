"""AIDE and MLEvolve: a journal of nodes, with their parents in a table apart."""

from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from spacewright.papers.runs.steps import Run, Step, read_records, starts_with_keys
from spacewright.schemas.sources import Trial
from spacewright.schemas.task import finite


class _Metric(BaseModel, defer_build=True):
    value: float | None = None
    maximize: bool | None = None


class _Node(BaseModel, defer_build=True):
    id: str
    step: int | None = None
    code: str | None = ""
    plan: str | None = ""
    metric: _Metric | None = None
    is_buggy: bool | None = None


class _Journal(BaseModel, defer_build=True):
    nodes: list[_Node]
    node2parent: dict[str, str | None] = {}


def read(path: Path) -> Run | None:
    places = [path / "journal.json", path / "logs" / "journal.json"] if path.is_dir() else [path]
    file = next((place for place in places if _is_journal(place)), None)
    if file is None:
        return None
    journal = read_records(file, TypeAdapter(_Journal), "AIDE")
    nodes = [node for node in journal.nodes if (node.code or "").strip()]
    nodes.sort(key=lambda node: node.step or 0)
    keys = {node.id: f"{node.step or 0:03}-{node.id[:8]}" for node in nodes}
    # The agent judges the direction anew at every node, and sometimes slips.
    votes = [n.metric.maximize for n in nodes if n.metric and n.metric.maximize is not None]
    has_empty_root = bool(journal.nodes) and journal.nodes[0].id not in keys
    run = Run(
        "MLEvolve" if has_empty_root else "AIDE",
        ("higher" if 2 * sum(votes) >= len(votes) else "lower") if votes else None,
        name=file.resolve().parent.name if file.stem == "journal" else "",
    )
    for node in nodes:
        parent = keys.get(journal.node2parent.get(node.id) or "")
        trial = Trial(
            step=node.step, parents=(parent,) if parent else (), description=node.plan or ""
        )
        score = finite(node.metric.value) if node.metric and not node.is_buggy else None
        run.steps.append(Step(keys[node.id], node.code or "", score, trial))
    return run


def _is_journal(path: Path) -> bool:
    if path.name == "journal.json":
        return starts_with_keys(path, b"{", "nodes")
    return starts_with_keys(path, b"{", "nodes", "code", "plan", "is_buggy")
