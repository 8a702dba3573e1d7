"""`spacewright explore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewright.cli.arguments import AsJson
from spacewright.cli.model_options import with_model_options
from spacewright.errors import SpacewrightError, UsageError

if TYPE_CHECKING:
    from spacewright.explore.explorer import Explorer
    from spacewright.explore.history import Attempt
    from spacewright.explore.search import Explored
    from spacewright.schemas.usage import ModelOptions


def _flag(metavar: str | None, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


_PRESETS = "recombine, meta-agent, cumulative, parallel, evolutionary, asi-evolve or daps."
_SAMPLERS = "cumulative, parallel, evolutionary, random, greedy, ucb1 or map-elites."
Text = str | None
Count = int | None
Switch = bool | None
Files = list[Path] | None


@with_model_options
def command(
    space: Annotated[
        str, typer.Argument(metavar="DIR", help="A workspace, DIR@VERSION or a space file.")
    ] = ".",
    evaluate: Annotated[Text, _flag("COMMAND", "Prints a candidate's score.")] = None,
    audit: Annotated[Text, _flag("COMMAND", "Scores for the validation gate.")] = None,
    blind: Annotated[Text, _flag("COMMAND", "Scores after the search.")] = None,
    better: Annotated[Text, _flag("higher|lower", "If task.yaml does not say.")] = None,
    time_limit: Annotated[float, _flag("SECONDS", "For one evaluation.")] = 3600,
    pass_env: Annotated[
        list[str] | None, _flag("NAME", "A secret variable that evaluators do get.")
    ] = None,
    steps: Annotated[int, _flag("N", "How many steps the run has in the end.")] = 30,
    jobs: Annotated[int, _flag("N", "How many steps to keep running.")] = 1,
    seed: Annotated[Count, _flag("N", "Makes the run repeat exactly.")] = None,
    run: Annotated[Text, _flag("NAME", "The run to begin or resume.")] = None,
    preset: Annotated[Text, _flag("NAME", _PRESETS)] = None,
    proposer: Annotated[Text, _flag("recombine|code", "What proposes a step.")] = None,
    programs: Annotated[Files, _flag("FILE", "A program to start from.", "--program")] = None,
    notes: Annotated[Files, _flag("FILE", "What you know, a paragraph an item.")] = None,
    sampler: Annotated[Text, _flag("NAME", f"The steps shown: {_SAMPLERS}")] = None,
    aim: Annotated[Text, _flag("next|MODULE=CHOICE,...", "What programs aim at.")] = None,
    reflections: Annotated[Count, _flag("N", "Turns to rethink a draft.")] = None,
    repairs: Annotated[Count, _flag("N", "Turns to mend a failure.")] = None,
    evidence: Annotated[Switch, _flag(None, "Retrieve the space's evidence.")] = None,
    lessons: Annotated[Switch, _flag(None, "Draw a lesson from each step.")] = None,
    reweight: Annotated[Switch, _flag(None, "Favour neglected modules.")] = None,
    memory: Annotated[Switch, _flag(None, "Drop repeats of accepted edits.")] = None,
    ask: Annotated[bool, _flag(None, "Print the next coordinate.", "--ask")] = False,
    tell: Annotated[Count, _flag("STEP", "Return this step's --score.")] = None,
    score: Annotated[Text, _flag("SCORE", "A number or JSON; nan if it failed.")] = None,
    as_json: AsJson = False,
    *,
    options: "ModelOptions",
) -> None:
    """Search a space for better methods, scored by your own command."""
    parts: dict[str, Any] = {"run": run, "better": better, "seed": seed, "reweight": reweight}
    search: dict[str, Any] = {
        "audit": audit,
        "blind": blind,
        "preset": preset,
        "proposer": proposer,
        "programs": programs or (),
        "notes": notes or (),
        "sampler": sampler,
        "aim": aim,
        "reflections": reflections,
        "repairs": repairs,
        "evidence": evidence,
        "lessons": lessons,
        "memory": memory,
    }
    if (tell is None) != (score is None):
        raise UsageError("--tell STEP and --score SCORE go together")
    if ask or tell is not None:
        if any(value not in (None, (), "recombine") for value in (evaluate, *search.values())):
            raise UsageError("--ask and --tell take only --run, --better, --seed and --reweight")
        from spacewright.explore.explorer import Explorer

        _ask_and_tell(Explorer(space, **parts), ask, tell, score)
        return
    if evaluate is None:
        raise UsageError("name the command that scores a candidate with --evaluate, or use --ask")

    from spacewright.cli.working import working
    from spacewright.explore.search import explore_space

    search |= {"steps": steps, "jobs": jobs, "time_limit": time_limit, "pass_env": pass_env or ()}
    with working(options) as (engine, progress):
        explored = explore_space(
            space, evaluate, **parts, **search, model=engine, progress=progress
        )
    _show(explored, as_json)


def _ask_and_tell(explorer: "Explorer", ask: bool, step: int | None, score: str | None) -> None:
    from spacewright.cli.output import emit_json, warn
    from spacewright.explore.scores import read_output

    if step is not None and score is not None:
        try:
            outcome = read_output(score)
        except ValueError as error:
            raise UsageError(f"--score: {error}, or nan for a failure") from None
        explorer.tell(step, outcome)
        best = explorer.best()
        warn(f"Recorded step {step}." + (f" {_headline(best)}" if best else ""))
    if ask:
        if not (suggestion := explorer.ask()):
            raise SpacewrightError("every coordinate of the space has been tried or handed out")
        emit_json(suggestion.model_dump(mode="json"))


def _headline(best: "Attempt") -> str:
    return f"Best: {best.score:.10g} at step {best.label}" + (
        f" ({best.name})" if best.name else ""
    )


def _show(explored: "Explored", as_json: bool) -> None:

    from spacewright.cli.output import emit_json, say

    best, attempts = explored.best, list(explored.history.attempts.values())
    failed = sum(attempt.score is None for attempt in attempts)
    if not best:
        cause = f" The last failure: {attempts[-1].outcome.failure}\n" if attempts else " "
        raise SpacewrightError(
            f"no step of run {explored.run} has a score.{cause}"
            "Give it more --steps, or mend the evaluator and begin again with --run NEW-NAME"
        )
    if as_json:
        summary = {
            "run": explored.run,
            "folder": str(explored.folder),
            "steps": len(attempts),
            "failed": failed,
            "step": best.step,
            "score": best.score,
            "coordinate": best.coordinate,
            "program": explored.program_file and str(explored.program_file),
            "held_out": explored.held_out,
            "faithfulness": explored.faithfulness,
        }
        emit_json(summary)
        return
    say(_headline(best))
    width = max(map(len, best.coordinate), default=0)
    for module, choice in best.coordinate.items():
        say(f"  {module:{width}}  {choice}")
    for tier, value in explored.held_out.items():
        ratio = explored.faithfulness.get(tier)
        share = "" if ratio is None else f" (faithfulness {ratio:.2f})"
        say(f"{tier.capitalize()} score: {value:.10g}{share}")
    if explored.program_file:
        say(f"Program: {explored.program_file}")
    say(f"Archive: {explored.folder} ({len(attempts)} tried, {failed} failed)")
