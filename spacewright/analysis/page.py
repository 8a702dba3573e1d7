"""A report as one HTML page that needs nothing else, and its drawings as SVG."""

import base64
import hashlib
import zlib
from collections.abc import Mapping, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_json

from spacewright.analysis import graph
from spacewright.analysis.charts import charts
from spacewright.analysis.figures import Report
from spacewright.analysis.readings import NOTES
from spacewright.analysis.svg import COLOURS, PALETTE, finished, shortened
from spacewright.analysis.wording import number, percent, percent_range, span
from spacewright.schemas.text import counted

METHODS_PER_PACK = 100


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("spacewright.analysis"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for helper in (counted, number, percent, shortened, span):
        templates.filters[helper.__name__] = helper
    templates.filters["percents"] = lambda bounds: percent_range(*bounds)
    return templates


def to_svgs(report: Report) -> dict[str, str]:
    """Each space's graph and each chart, by the name of its figure."""
    drawings = {}
    for place, space in enumerate(report.spaces, 1):
        name, layout = f"graph-{place}", graph.layout(space.modules)
        body = (
            _templates()
            .get_template("graph.svg")
            .render(
                name=name,
                graph=layout,
                references=len(space.references),
                colours=COLOURS,
                box_height=graph.BOX_HEIGHT,
            )
        )
        drawings[name] = finished(body, layout.width, layout.height, report.readings[name])
    return drawings | charts(report)


def to_html(report: Report, svgs: Mapping[str, str]) -> str:
    """`svgs` are those of `to_svgs`."""
    script = _templates().get_template("report.js").render()
    references = [reference.cells for space in report.spaces for reference in space.references]
    data = {
        "spaces": report.spaces,
        "methods": report.methods,
        "packSize": METHODS_PER_PACK,
        "packs": _packed(references + [row.cells for row in report.methods]),
    }
    return (
        _templates()
        .get_template("report.html")
        .render(
            report=report,
            notes=NOTES,
            palette=PALETTE,
            svgs={name: Markup(svg) for name, svg in svgs.items()},
            data=Markup(to_json(data).decode().replace("<", r"\u003c")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _packed(cells: Sequence[str]) -> list[str]:
    """Evidence is most of a report. The page unpacks only the part that is clicked."""
    starts = range(0, len(cells), METHODS_PER_PACK)
    packs = (",".join(text or "{}" for text in cells[i : i + METHODS_PER_PACK]) for i in starts)
    return [base64.b64encode(zlib.compress(f"[{pack}]".encode(), 1)).decode() for pack in packs]
