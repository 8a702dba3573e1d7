"""Writing a report: the page, the same figures as JSON, and the drawings."""

from pathlib import Path

from spacewright.analysis.figures import Report
from spacewright.errors import SpacewrightError
from spacewright.files import write_atomically
from spacewright.schemas.base import GENERATED


def to_json(report: Report) -> str:
    return report.model_dump_json(indent=1) + "\n"


def write_report(report: Report, page: str | Path) -> list[Path]:
    """Write NAME.html, NAME.json and NAME-charts/*.svg, and return those three paths.

    Only earlier reports are replaced: if any other file is in the way, nothing is written.
    """
    from spacewright.analysis.page import to_html, to_svgs

    page = Path(page)
    figures, folder = page.with_suffix(".json"), page.with_name(f"{page.stem}-charts")
    if figures == page:
        raise SpacewrightError(f"{page} is where the figures go; end the page's name in .html")
    svgs = to_svgs(report)
    texts = {folder / f"{name}.svg": svg for name, svg in svgs.items()}
    write_generated(texts | {figures: to_json(report), page: to_html(report, svgs)})
    for stale in folder.glob("*.svg"):
        if stale not in texts and _is_ours(stale):
            stale.unlink()
    return [page, figures, folder] if svgs else [page, figures]


def write_generated(texts: dict[Path, str]) -> None:
    for path in texts:
        if path.exists() and not _is_ours(path):
            raise SpacewrightError(
                f"{path} is not a report of Spacewright's, so it stays as it is; "
                "move it, or name another place with --output"
            )
    for path, text in texts.items():
        write_atomically(path, text)


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(500)
    return not start or GENERATED.encode() in start
