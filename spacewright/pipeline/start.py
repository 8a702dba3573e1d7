"""What a build starts from: nothing, a given space, or the candidate so far."""

from pathlib import Path

from spacewright.errors import EditError, SpacewrightError, UsageError
from spacewright.pipeline.decision_log import read_decisions, retire_decisions
from spacewright.pipeline.releases import resolve
from spacewright.pipeline.workspace import Workspace
from spacewright.schemas.answers import EngineRecord, Summary
from spacewright.schemas.apply import apply
from spacewright.schemas.candidate import Candidate, Ledger
from spacewright.schemas.diff import diff
from spacewright.schemas.method import State
from spacewright.schemas.space import Space
from spacewright.schemas.usage import model_flag


def starting_point(
    workspace: Workspace,
    engine: EngineRecord,
    start_from: str | Path | None,
    *,
    fresh: bool,
    keep_space: bool,
) -> tuple[Candidate, dict[str, Summary]]:
    if fresh and keep_space:
        raise UsageError("--fresh drops the space and --keep-space keeps it; give only one")
    given = resolve(start_from)[1].space.but(version="") if start_from else None
    blank = Candidate(
        state=apply(State(space=given or Space()), []),
        ledger=Ledger(engine=engine, started_from=given),
    )
    if not workspace.has_candidate():
        return blank, {}
    candidate = workspace.candidate()
    if fresh:
        consumed, proposals = retire_decisions(workspace, candidate)
        consumed = tuple(sorted({*consumed, *candidate.ledger.consumed}))
        # No build would raise these again.
        waiting = [q for q in candidate.ledger.questions if q.kind in ("hand-edit", "new-choice")]
        ledger = blank.ledger.but(consumed=consumed, questions=(*proposals, *waiting))
        return blank.but(ledger=ledger), {}

    if given:
        candidate = _follow(candidate, given, str(start_from))
    built_with = candidate.ledger.engine.model
    if built_with == engine.model:
        return candidate, workspace.summaries()
    if not keep_space:
        raise SpacewrightError(
            f"the candidate was built with {built_with}, and this build would use {engine.model}. "
            "Add one of:\n"
            f"  --model {model_flag(built_with)}  to go on as before\n"
            f"  --keep-space  to keep the space and have {engine.model} assign every method again\n"
            "  --fresh  to start again; earlier decisions return as proposals"
        )
    return _without_answers(workspace, candidate, engine), {}


def _follow(candidate: Candidate, given: Space, name: str) -> Candidate:
    """Carry over what has changed in the `--from` space since the last build."""
    before = candidate.ledger.started_from
    advice = f"add --fresh to start again from {name}, or leave out --from"
    if before is None:
        raise SpacewrightError(f"there is already a candidate, built from scratch; {advice}")
    try:
        state = apply(candidate.state, diff(State(space=before), State(space=given)))
    except EditError as error:
        raise SpacewrightError(f"{name} no longer fits the candidate ({error}); {advice}") from None
    return Candidate(state=state, ledger=candidate.ledger.but(started_from=given))


def _without_answers(workspace: Workspace, candidate: Candidate, engine: EngineRecord) -> Candidate:
    methods = {
        name: method.but(
            out_of_space="",
            cells={uid: cell for uid, cell in method.cells.items() if cell.status == "reviewer"},
        )
        for name, method in candidate.state.methods.items()
    }
    state = candidate.state.but(methods=methods)
    fills = {decision.id for decision in read_decisions(workspace) if decision.verdict == "fill"}
    consumed = tuple(sorted({*candidate.ledger.consumed, *fills}))
    return Candidate(state=state, ledger=candidate.ledger.but(engine=engine, consumed=consumed))
