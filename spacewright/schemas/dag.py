"""Depth in a directed acyclic graph."""

from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter


def depths_in(parents: Mapping[str, Collection[str]]) -> dict[str, int]:
    """Each node's longest distance from a root, parents first. Raises graphlib's CycleError."""
    depths: dict[str, int] = {}
    for node in TopologicalSorter(parents).static_order():
        depths[node] = 1 + max((depths[parent] for parent in parents[node]), default=-1)
    return depths
