"""The charts, as SVG. Their colours follow the page's theme, and are light in a file alone."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from spacewright.analysis.breadth import Breadth
from spacewright.analysis.collapse import PARTS, RunCollapse
from spacewright.analysis.figures import Report
from spacewright.analysis.novelty import Distances, Sensitivity
from spacewright.analysis.scores import Standing, TaskScores
from spacewright.analysis.steps import Steps
from spacewright.analysis.study import HUMAN, grouped
from spacewright.analysis.svg import COLOURS, finished, shortened

MOST_ROWS = 30
MOST_PANELS = 12
WIDTH = 9.0
INK, MUTED, LINE, PAPER = (COLOURS[name] for name in ("ink", "muted", "line", "paper"))
BLUE, ORANGE, GREY = (COLOURS[name] for name in ("blue", "orange", "grey"))
RAMP = [COLOURS[f"ramp-{step}"] for step in range(5)]
SERIES = [BLUE, ORANGE, COLOURS["green"], COLOURS["purple"], MUTED]
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "spacewright",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": LINE,
    "axes.facecolor": "none",
    "axes.titlesize": 9.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "xtick.color": LINE,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": INK,
    "ytick.left": False,
    "grid.color": LINE,
    "figure.facecolor": PAPER,
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.wspace": 0.05,
    "figure.constrained_layout.hspace": 0.08,
    "legend.frameon": False,
    "legend.handlelength": 1.0,
}


def charts(report: Report) -> dict[str, str]:
    """SVG text by the name of the figure."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        # A user's matplotlibrc must not change a report. The viewer's fonts draw the text.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        return {
            name: _svg(figure, name, report.readings[name]) for name, figure in _figures(report)
        }


def _figures(report: Report) -> Iterator[tuple[str, Figure]]:
    read = report.readings
    if novelty := report.novelty:
        groups = [novelty.overall, *novelty.by_task] if "by-task" in read else [novelty.overall]
        yield "distance", _distances(groups)
        if "by-agent" in read:
            yield "by-agent", _distances(novelty.by_agent)
        if novelty.sensitivity:
            yield "sensitivity", _sensitivity(novelty.sensitivity)
    if report.breadth:
        yield "concentration", _concentration(report.breadth)
    if report.steps:
        yield "steps", _steps(report.steps)
    if report.scores and "score-by-distance" in read:
        tasks = [task for task in report.scores.tasks if task.by_distance]
        yield "score-by-distance", _scores(tasks)
    if report.scores and "ranks" in read:
        yield "ranks", _ranks(report.scores.standings)
    if "collapse" in read:
        yield "collapse", _collapse([r for r in report.collapse if r.checkpoints])


def _svg(figure: Figure, name: str, reading: str) -> str:
    text = io.StringIO()
    # Not savefig, which draws everything twice.
    FigureCanvasSVG(figure).print_svg(text, metadata={"Date": None})  # type: ignore[no-untyped-call]
    view = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', text.getvalue())
    assert view
    body = text.getvalue().partition("</metadata>")[2].rpartition("</svg>")[0]
    # Several charts share one page, so their styles and ids must not meet.
    body = re.sub(r'<style.*?</style>|(?<=<g) id="\w+"', "", body, flags=re.DOTALL)
    body = re.sub(r"<[^>]*>", lambda tag: _scoped(tag[0], name), body)
    return finished(body, float(view[1]), float(view[2]), reading, scale=1.45)


def _scoped(tag: str, name: str) -> str:
    tag = re.sub(r"""font-family: [^;"]*;?|(?<=px) '[^;"]*""", "", tag)
    return re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", tag)


def _stacked(rows: Sequence[tuple[str, Mapping[str, float]]], colours: Sequence[str]) -> Figure:
    """A bar to 100% for each row."""
    shown = rows[:MOST_ROWS]
    figure = Figure((WIDTH, 0.75 + 0.3 * len(shown)))
    axes = figure.subplots()
    starts = [0.0] * len(shown)
    for part, colour in zip(shown[0][1], colours, strict=True):
        sizes = [counts[part] / sum(counts.values()) for _, counts in shown]
        axes.barh(range(len(shown)), sizes, 0.78, starts, color=colour, label=part, ec=PAPER)
        ink = PAPER if colour in (*RAMP[:2], BLUE, ORANGE) else INK
        for row, (start, size) in enumerate(zip(starts, sizes, strict=True)):
            if size >= 0.05:
                place = (start + size / 2, row)
                axes.text(*place, f"{size:.0%}", color=ink, ha="center", va="center_baseline")
        starts = [start + size for start, size in zip(starts, sizes, strict=True)]
    _name_rows(axes, [name for name, _ in shown], len(rows))
    axes.set(xlim=(0, 1), xticks=[])
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside upper right", ncols=len(colours))
    return figure


def _name_rows(axes: Axes, names: Sequence[str], of: int) -> None:
    axes.set_yticks(range(len(names)), [shortened(name, 44) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    if of > len(names):
        axes.set_title(f"The first {len(names)} of {of:,}", loc="right", weight="normal")


def _distances(groups: Sequence[Distances]) -> Figure:
    rows = []
    for group in groups:
        name = shortened(group.group, 26)
        if group.at_least == group.at_most:
            rows.append((name, group.at_least))
        else:
            rows += [
                (f"{name}: unknowns agree", group.at_least),
                (f"{name}: unknowns differ", group.at_most),
            ]
    figure = _stacked(rows, [*RAMP, ORANGE])
    figure.axes[0].set_xlabel("Share of methods, by modules that differ from the nearest reference")
    return figure


def _concentration(breadth: Breadth) -> Figure:
    rows = []
    for task in breadth.concentration:
        top = [visited.methods for visited in task.most_visited]
        parts = {"most visited": top[0], "2nd and 3rd": sum(top[1:3]), "4th and 5th": sum(top[3:])}
        rows.append((task.task, parts | {"other": task.methods - sum(top)}))
    return _stacked(rows, [*RAMP[:3], GREY])


def _steps(steps: Steps) -> Figure:
    groups = [steps.overall, *steps.by_group] if len(steps.by_group) > 1 else [steps.overall]
    rows = [(g.group, {str(route): n for route, n in g.steps.items()}) for g in groups]
    return _stacked(rows, [RAMP[3], BLUE, ORANGE, GREY])


def _sensitivity(spaces: Sequence[Sensitivity]) -> Figure:
    rows = [
        (f"{space.space}: {name}" if len(spaces) > 1 else name, shares, colour)
        for space in spaces
        for name, shares, colour in [
            ("all modules", (space.whole.at_zero, space.whole.within_one), ORANGE),
            *((f"without {o.module}", (o.at_zero, o.within_one), BLUE) for o in space.without),
        ][: max(2, MOST_ROWS // len(spaces))]
    ][:MOST_ROWS]
    figure = Figure((WIDTH, 0.7 + 0.22 * len(rows)))
    panels = figure.subplots(1, 2, sharey=True)
    colours, places = [colour for *_, colour in rows], list(range(len(rows)))
    for side, (axes, heading) in enumerate(zip(panels, ("At 0", "At 1 or less"), strict=True)):
        lows = [shares[side].low for _, shares, _ in rows]
        highs = [shares[side].high for _, shares, _ in rows]
        axes.hlines(places, lows, highs, colours, lw=2.5)
        axes.scatter(lows + highs, places * 2, 22, colours * 2, lw=0)
        axes.set(title=heading, xlim=(-0.02, 1.02))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid()
    _name_rows(panels[0], [row[0] for row in rows], sum(len(s.without) + 1 for s in spaces))
    return figure


def _scores(tasks: Sequence[TaskScores]) -> Figure:
    shown = tasks[:MOST_PANELS]
    columns = min(2, len(shown))
    lines = -(-len(shown) // columns)
    figure = Figure((WIDTH, 0.6 + 2.4 * lines))
    legend: dict[str, Artist] = {}
    for place, task in enumerate(shown, 1):
        axes = figure.add_subplot(lines, columns, place)
        _score_panel(axes, task)
        legend |= {
            label: mark for mark, label in zip(*axes.get_legend_handles_labels(), strict=True)
        }
    if legend:
        figure.legend(
            legend.values(), list(legend), loc="outside upper right", ncols=2, handlelength=2
        )
    if len(tasks) > len(shown):
        figure.supxlabel(f"The first {len(shown)} of {len(tasks):,} tasks", size=9)
    return figure


def _score_panel(axes: Axes, task: TaskScores) -> None:
    if (human := task.human_scores) and task.human_best is not None:
        axes.axhline(task.human_best, color=ORANGE, ls="--", lw=1.2, label="human best")
        if human.count > 1:
            quartiles = (human.first_quartile, human.third_quartile)
            axes.axhspan(*quartiles, color=ORANGE, alpha=0.14, lw=0, label="human quartiles")
    for place, band in enumerate(task.by_distance):
        box = band.scores
        if band.points:
            offsets = [0.05 * (n - (box.count - 1) / 2) for n in range(box.count)]
            axes.scatter([place + offset for offset in offsets], band.points, 20, BLUE, lw=0)
        else:
            axes.vlines(place, box.least, box.most, BLUE, lw=1, zorder=1)
            height = box.third_quartile - box.first_quartile
            axes.bar(place, height, 0.45, box.first_quartile, color=RAMP[3], ec=BLUE, zorder=2)
            axes.hlines(box.median, place - 0.225, place + 0.225, INK, lw=1.6, zorder=3)
    names = [f"{b.distance.partition(' ')[0]}\n({b.scores.count:,})" for b in task.by_distance]
    axes.set_xticks(range(len(names)), names)
    axes.use_sticky_edges = False
    _leave_out_failures(axes, task)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    axes.set(
        title=shortened(task.task, 32),
        xlim=(-0.6, len(names) - 0.4),
        xlabel="Distance, at least" if any(b.uncertain for b in task.by_distance) else "Distance",
        ylabel=f"{shortened(task.metric or 'Score', 16)} ({task.better} is better)",
    )


def _leave_out_failures(axes: Axes, task: TaskScores) -> None:
    """One diverged run would flatten every box, so a triangle at the edge stands for it."""
    higher, boxes = task.better == "higher", [band.scores for band in task.by_distance]
    core = [box.most if higher else box.least for box in boxes if box.count > 1]
    core += [box.median for box in boxes if box.count > 2]
    core += [task.human_best] if task.human_best is not None else []
    low, high = min(core, default=0), max(core, default=0)
    edge = low - 3 * (high - low) if higher else high + 3 * (high - low)
    beyond = [i for i, b in enumerate(boxes) if (b.least < edge if higher else b.most > edge)]
    if beyond and high > low:
        best = (
            max(high, *(b.most for b in boxes)) if higher else min(low, *(b.least for b in boxes))
        )
        axes.set_ylim(*sorted((edge, best + (best - edge) / 20)))
        marker = "v" if higher else "^"
        axes.plot(beyond, [edge] * len(beyond), marker, color=BLUE, mfc=PAPER, clip_on=False)


def _ranks(standings: Sequence[Standing]) -> Figure:
    ranked = [(s.contestant, s.mean_rank) for s in standings if s.mean_rank]
    names, places = zip(*ranked[:MOST_ROWS], strict=True)
    figure = Figure((WIDTH, 0.7 + 0.24 * len(names)))
    axes = figure.subplots()
    colours = [ORANGE if name == HUMAN else BLUE for name in names]
    axes.scatter(places, range(len(names)), 36, colours, lw=0)
    for row, place in enumerate(places):
        label = f"{place:.2f}"
        axes.annotate(label, (place, row), (7, 0), textcoords="offset points", va="center_baseline")
    _name_rows(axes, names, len(ranked))
    axes.set(xlim=(0.8, max(places) * 1.08), xlabel="Mean rank over tasks (1 is best)")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(axis="x")
    return figure


def _collapse(runs: Sequence[RunCollapse]) -> Figure:
    groups = grouped(runs, lambda run: run.group)
    if len(groups) > len(SERIES):
        groups = {"all runs": list(runs)}
    figure = Figure((WIDTH, 2.7))
    units = {"surface": "edit distance", "semantic": "ideas", "mechanism": "bits"}
    legend: dict[str, Artist] = {}
    for axes, (measure, unit) in zip(figure.subplots(1, 3), units.items(), strict=True):
        for (name, members), colour in zip(groups.items(), SERIES, strict=False):
            points = [
                (part + 1, median(known))
                for part in range(PARTS)
                for values in [(getattr(run.checkpoints[part], measure) for run in members)]
                if (known := [value for value in values if value is not None])
            ]
            if points:
                (legend[name],) = axes.plot(*zip(*points, strict=True), "o-", color=colour, ms=4)
        if not axes.lines:
            axes.text(3, 0.5, "not recorded", color=MUTED, ha="center")
        axes.set(title=f"{measure.title()} ({unit})", xlabel="Fifth of the run", xlim=(0.7, 5.3))
        axes.set(xticks=range(1, PARTS + 1), ylim=(0, max(1, axes.get_ylim()[1] * 1.1)))
        axes.grid(axis="y")
    names = [shortened(name, 28) for name in legend]
    if len(names) > 1:
        figure.legend(legend.values(), names, loc="outside upper right", ncols=3)
    return figure
