"""Taking published decisions into the candidate, from which the next version starts."""

from collections.abc import Iterable

from spacewright.pipeline.decision_log import read_decisions
from spacewright.pipeline.releases import releases
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.candidate import Acceptance, Candidate
from spacewright.schemas.method import State
from spacewright.schemas.release import Release
from spacewright.schemas.replay import replay


def folded(
    candidate: Candidate, state: State, decisions: Iterable[str], accepted: Iterable[Acceptance]
) -> Candidate:
    """`state` is the candidate's own after `decisions`."""
    ledger = candidate.ledger
    dropped = candidate.state.methods.keys() - state.methods.keys()
    settled = ledger.settled | {acceptance.item: acceptance.seen for acceptance in accepted}
    return Candidate(
        state=state,
        ledger=ledger.but(
            consumed=tuple(sorted({*ledger.consumed, *decisions})),
            excluded=tuple(sorted({*ledger.excluded, *dropped} - state.methods.keys())),
            settled=dict(sorted(settled.items())),
        ),
    )


def missed_releases(workspace: Workspace, candidate: Candidate) -> list[Release]:
    """Those that another clone published, where a merge kept this clone's candidate."""
    consumed = set(candidate.ledger.consumed)
    return [release for release in releases(workspace) if not consumed.issuperset(release.consumed)]


def caught_up(workspace: Workspace, candidate: Candidate) -> Candidate:
    """Otherwise the next version would make their edits again, and be numbered for them."""
    for release in missed_releases(workspace, candidate):
        known = {*candidate.ledger.consumed, *release.consumed}
        decisions = [decision for decision in read_decisions(workspace) if decision.id in known]
        state = replay(candidate.state, decisions, candidate.ledger.consumed).state
        candidate = folded(candidate, state, release.consumed, release.acceptances)
    return candidate
