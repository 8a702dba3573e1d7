"""The modules' DAG, laid out in layers with the data flowing down."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from statistics import fmean

from spacewright.analysis.space import ModuleUse
from spacewright.schemas.dag import depths_in

BOX_HEIGHT, ROW_HEIGHT, GAP, MARGIN = 50, 86, 22, 12
LETTER_WIDTH, LANE_WIDTH, PAGE_WIDTH = 8.4, 6, 1000
NARROWEST, WIDEST = 130, 280
LOOSE_PER_ROW = 5
SWEEPS = 8


@dataclass(eq=False)
class Node:
    """A module's box or, with no module, the lane in which an edge passes a layer."""

    layer: int
    module: ModuleUse | None = None
    x: float = 0
    width: float = LANE_WIDTH
    above: list["Node"] = field(default_factory=list)
    below: list["Node"] = field(default_factory=list)

    @property
    def top(self) -> float:
        return MARGIN + self.layer * ROW_HEIGHT


@dataclass
class Layout:
    boxes: list[Node]
    edges: list[str]
    """SVG paths."""
    width: float
    height: float


def layout(modules: Sequence[ModuleUse]) -> Layout:
    boxes = _layered(modules)
    routes = [_route(boxes[name], boxes[m.id]) for m in modules for name in m.after]
    layers: dict[int, list[Node]] = defaultdict(list)
    for node in dict.fromkeys([*boxes.values(), *(node for route in routes for node in route)]):
        layers[node.layer].append(node)
    crowd = max(sum(node.module is not None for node in row) for row in layers.values())
    for name, box in boxes.items():
        wanted = max(NARROWEST, 24 + LETTER_WIDTH * len(name), PAGE_WIDTH / crowd - 2 * GAP)
        box.width = min(wanted, WIDEST)
    rows = _untangled([layers[layer] for layer in sorted(layers)])
    for sweep in range(SWEEPS):
        for row in rows if sweep % 2 else rows[::-1]:
            _pack(row, [fmean(n.x for n in node.above + node.below or [node]) for node in row])
    for row in rows:  # so that a chain hangs straight
        _pack(row, [fmean(n.x for n in node.above or [node]) for node in row])
    nodes = [node for row in rows for node in row]
    left = min(node.x - node.width / 2 for node in nodes) - MARGIN
    for node in nodes:
        node.x -= left
    return Layout(
        boxes=list(boxes.values()),
        edges=[_path(route) for route in routes],
        width=max(node.x + node.width / 2 for node in nodes) + MARGIN,
        height=rows[-1][0].top + BOX_HEIGHT + MARGIN,
    )


def _layered(modules: Sequence[ModuleUse]) -> dict[str, Node]:
    """Each module lies just above its first follower. Those with no edge go below, in rows."""
    followers = {m.id: [other.id for other in modules if m.id in other.after] for m in modules}
    feeders = {module.id: module.after for module in modules}
    layers = {
        name: depth
        for name, depth in depths_in(feeders).items()
        if feeders[name] or followers[name]
    }
    for name in reversed(layers):
        if len(followers[name]) > len(feeders[name]):
            layers[name] = min(layers[follower] for follower in followers[name]) - 1
    below = max(layers.values(), default=-1) + 1
    for place, name in enumerate([m.id for m in modules if m.id not in layers]):
        layers[name] = below + place // LOOSE_PER_ROW
    return {module.id: Node(layers[module.id], module) for module in modules}


def _route(start: Node, end: Node) -> list[Node]:
    route = [start, *(Node(layer) for layer in range(start.layer + 1, end.layer)), end]
    for upper, lower in pairwise(route):
        upper.below.append(lower)
        lower.above.append(upper)
    return route


def _untangled(rows: list[list[Node]]) -> list[list[Node]]:
    """Sort each row by its neighbours, down and up, and keep the order that crosses least."""
    for row in rows:
        _pack(row, [0] * len(row))
    orders = []
    for sweep in range(SWEEPS):
        down = sweep % 2 == 0
        for row in rows if down else rows[::-1]:
            wishes = {n: fmean(o.x for o in (n.above if down else n.below) or [n]) for n in row}
            row.sort(key=wishes.__getitem__)
            _pack(row, [wishes[node] for node in row])
        orders.append((_crossings(rows), [row.copy() for row in rows]))
    best = min(orders, key=lambda order: order[0])[1]
    for row in best:
        _pack(row, [0] * len(row))
    return best


def _crossings(rows: list[list[Node]]) -> int:
    return sum(
        lower.x > other.x
        for row in rows
        for left, right in combinations(row, 2)
        for lower in left.below
        for other in right.below
    )


def _pack(row: list[Node], wishes: Sequence[float]) -> None:
    """Put each node as near its wish as the order allows, by pooling neighbours that collide."""
    offsets = [0.0]
    for left, right in pairwise(row):
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + GAP)
    pools: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        pools.append([wish - offset])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    starts = (fmean(pool) for pool in pools for _ in pool)
    for node, start, offset in zip(row, starts, offsets, strict=True):
        node.x = start + offset


def _port(node: Node, other: Node, siblings: list[Node]) -> float:
    """Edges spread along a box's side, in the order of their other ends."""
    place = sorted(siblings, key=lambda sibling: sibling.x).index(other)
    return node.x + (place - (len(siblings) - 1) / 2) * min(18, node.width / (len(siblings) + 1))


def _path(route: list[Node]) -> str:
    steps = []
    for upper, lower in pairwise(route):
        x1, y1 = _port(upper, lower, upper.below), upper.top + BOX_HEIGHT
        x2, y2 = _port(lower, upper, lower.above), lower.top - (7 if lower.module else 0)
        middle = (y1 + y2) / 2
        steps.append(f"{x1:.1f} {y1} C{x1:.1f} {middle} {x2:.1f} {middle} {x2:.1f} {y2}")
    return "M" + " L".join(steps)
