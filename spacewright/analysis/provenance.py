"""Who mapped the methods, and how much of it a person checked."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from spacewright.analysis.shares import Interval
from spacewright.schemas.base import Shape
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.release import Release


class Provenance(Shape):
    engines: dict[str, int]
    """The placed methods, by the engine that placed them."""
    without_cells: int
    """Rows of scores, which count in the score analyses only."""
    migrated: dict[str, int]
    """Mappings carried to the current version for this report, by the version they were made in."""
    unversioned: int
    """Mappings made before any version was published."""
    cells: int
    unknown_cells: int
    audited_methods: int
    audited_cells: int
    wrong_cells: int
    error_rate: float | None
    error_interval: Interval | None
    """Wilson's, 95%."""
    accepted_items: int
    """The review items behind the published spaces."""
    accepted_unseen: int
    """Those of them that `review --accept-all` approved."""


@dataclass
class Tally:
    """Counts mappings as they stream past."""

    engines: Counter[str] = field(default_factory=Counter)
    migrated: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, mapped: Mapped, current_version: str) -> None:
        if not is_placed(mapped):
            return
        self.engines[mapped.engine or "an unnamed engine"] += 1
        if not mapped.version:
            self.counts["unversioned"] += 1
        elif mapped.version != current_version:
            self.migrated[mapped.version] += 1
        self.counts["methods"] += bool(mapped.audit)
        self.counts["cells"] += len(mapped.audit)
        self.counts["wrong"] += sum(not check.right for check in mapped.audit.values())

    def add_releases(self, history: Iterable[Release]) -> None:
        in_bulk = {done.item: done.bulk for release in history for done in release.acceptances}
        self.counts.update(accepted=len(in_bulk), unseen=sum(in_bulk.values()))

    def provenance(self, methods: int, cells: int, unknown_cells: int) -> Provenance:
        wrong, checked = self.counts["wrong"], self.counts["cells"]
        return Provenance(
            engines=dict(sorted(self.engines.items())),
            without_cells=methods - self.engines.total(),
            migrated=dict(sorted(self.migrated.items())),
            unversioned=self.counts["unversioned"],
            cells=cells,
            unknown_cells=unknown_cells,
            audited_methods=self.counts["methods"],
            audited_cells=checked,
            wrong_cells=wrong,
            error_rate=wrong / checked if checked else None,
            error_interval=wilson_interval(wrong, checked) if checked else None,
            accepted_items=self.counts["accepted"],
            accepted_unseen=self.counts["unseen"],
        )


def is_placed(mapped: Mapped) -> bool:
    return bool(mapped.engine or mapped.method.cells or mapped.method.out_of_space)


def wilson_interval(count: int, total: int) -> Interval:
    z = NormalDist().inv_cdf(0.975)
    centre = (count + z**2 / 2) / (total + z**2)
    reach = z * (count * (total - count) / total + z**2 / 4) ** 0.5 / (total + z**2)
    return centre - reach if count else 0, centre + reach if count < total else 1
