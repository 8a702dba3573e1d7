"""`explore`: a whole search, from Python or the command line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spacewright.analysis.diversity import faithfulness
from spacewright.engines.choose import Model, open_engine
from spacewright.errors import SpacewrightError, UsageError
from spacewright.explore.archive import Tier
from spacewright.explore.evaluator import DEFAULT_TIME_LIMIT, Evaluate, Evaluator, identity
from spacewright.explore.history import Attempt, History
from spacewright.explore.loop import Loop
from spacewright.explore.run import Run
from spacewright.explore.settings import Program, Sampler
from spacewright.files import read_text
from spacewright.progress import Progress
from spacewright.schemas.text import counted

DEFAULT_STEPS = 30
MAX_JOBS = 256
MAX_INPUT_BYTES = 200_000


@dataclass(frozen=True)
class Explored:
    """The outcome of `explore_space`."""

    run: str
    folder: Path
    history: History
    best: Attempt | None
    program_file: Path | None
    """Of the best step."""
    held_out: dict[str, float]
    """The best step's audit and blind scores."""
    faithfulness: dict[str, float]
    """By tier: its gain over the baseline, as a share of the in-loop gain."""


def explore_space(
    space: str | Path,
    evaluate: Evaluate,
    *,
    steps: int = DEFAULT_STEPS,
    run: str | None = None,
    better: str | None = None,
    seed: int | None = None,
    jobs: int = 1,
    time_limit: float = DEFAULT_TIME_LIMIT,
    pass_env: Sequence[str] = (),
    audit: Evaluate | None = None,
    blind: Evaluate | None = None,
    preset: str | None = None,
    proposer: str | None = None,
    sampler: Sampler | None = None,
    reflections: int | None = None,
    repairs: int | None = None,
    evidence: bool | None = None,
    lessons: bool | None = None,
    reweight: bool | None = None,
    memory: bool | None = None,
    aim: str | None = None,
    programs: Sequence[str | Path] = (),
    notes: Sequence[str | Path] = (),
    model: Model = None,
    progress: Progress | None = None,
) -> Explored:
    """Search `space` until the run has `steps` steps. The same command resumes the same run;
    with a function, `run` must name it.

    Each argument is the flag of its name in docs/exploring.md. None leaves a part to the preset.
    """
    if steps < 0 or not 1 <= jobs <= MAX_JOBS:
        raise UsageError(f"--steps cannot be negative, and --jobs is from 1 to {MAX_JOBS}")
    progress = progress or Progress()
    parts = {
        "preset": preset,
        "better": better,
        "seed": seed,
        "proposer": proposer,
        "sampler": sampler,
        "reflections": reflections,
        "repairs": repairs,
        "evidence": evidence,
        "lessons": lessons,
        "reweight": reweight,
        "memory": memory,
        "aim": aim,
        "programs": tuple(Program(name=Path(path).name, text=_read(path)) for path in programs),
        "notes": tuple(note for path in notes for note in _paragraphs(_read(path))),
    }
    opened = Run(space, run, parts, identity(evaluate))
    writes_code = opened.settings.proposer == "code"
    file_name = f"program{opened.suffix}" if writes_code else "coordinate.json"
    commands: dict[Tier, Evaluate | None] = {"in-loop": evaluate, "audit": audit, "blind": blind}
    evaluators = {
        tier: Evaluator(command, file_name, time_limit, tuple(pass_env))
        for tier, command in commands.items()
        if command is not None
    }
    loop = Loop(opened, evaluators, progress)
    if writes_code:
        _give_model(loop, model)
    with opened.held():
        _announce(opened, identity(evaluate), audit is not None, progress)
        loop.search(steps, jobs)
    if opened.history.next_step <= steps:
        progress.note("Every coordinate of the space has been tried.")
    return _outcome(opened)


def _give_model(loop: Loop, model: Model) -> None:
    from spacewright.engines.llm.engine import LanguageModelEngine
    from spacewright.explore.coder import Coder

    engine, run = open_engine(model), loop.run
    if not isinstance(engine, LanguageModelEngine):
        raise UsageError(
            "the code proposer needs a language model; "
            "name one with --model, such as ollama/NAME or exchange:FOLDER"
        )
    loop.write = Coder(run, engine).attempt
    loop.spent = lambda: engine.usage.cost


def _announce(run: Run, evaluator: str, gated: bool, progress: Progress) -> None:
    done = len(run.history.attempts)
    state = f"goes on after {counted(done, 'step')}" if done else "begins"
    progress.note(f"Run {run.archive.name} {state}; {run.settings.better} scores are better.")
    if run.header.evaluator and run.header.evaluator != evaluator:
        progress.note("It began with another evaluator, whose scores still count.")
    if run.settings.preset == "daps" and not gated:
        progress.note("Without --audit there is no validation gate.")


def _outcome(run: Run) -> Explored:
    history, archive = run.history, run.archive
    best, baseline = history.best(), history.baseline()
    scores: dict[str, float] = {}
    ratios: dict[str, float] = {}
    tiers: tuple[Tier, ...] = ("audit", "blind")
    for tier in tiers:
        if not best or not baseline or (end := archive.held_out(tier, best.step)) is None:
            continue
        scores[tier] = end
        if (start := archive.held_out(tier, baseline.step)) is not None:
            gain = history.merit(best) - history.merit(baseline)
            if (ratio := faithfulness(gain, run.settings.merit(end - start))) is not None:
                ratios[tier] = ratio
    file = run.program_file(best) if best and best.program else None
    return Explored(archive.name, archive.folder, history, best, file, scores, ratios)


def _read(name: str | Path) -> str:
    path = Path(name).expanduser()
    if path.is_file() and path.stat().st_size > MAX_INPUT_BYTES:
        raise SpacewrightError(f"{path} is over the limit of {MAX_INPUT_BYTES:,} bytes; shorten it")
    if not (text := read_text(path)).strip():
        raise SpacewrightError(f"{path} is empty; fill it or leave it out")
    return text


def _paragraphs(text: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]
