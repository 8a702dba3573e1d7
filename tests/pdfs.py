"""Small real PDFs for tests."""

import re
import textwrap
from pathlib import Path

from fpdf import FPDF

HEADING = re.compile(r"(\d+(\.\d+)*\.? [A-Z][^.]{0,50}|Abstract|References)")


def write_pdf(path: Path, pages: list[str]) -> Path:
    """One page per string of Latin-1 text. A line such as `2 Method` is set as a heading, and
    one that starts with `# ` as the title; other lines are paragraphs."""
    pdf = FPDF()
    for page in pages:
        pdf.add_page()
        for paragraph in page.splitlines():
            size = 17 if paragraph.startswith("# ") else 12 if HEADING.fullmatch(paragraph) else 10
            pdf.set_font("times", "B" if size > 10 else "", size)
            for line in textwrap.wrap(paragraph.removeprefix("# "), 100, break_on_hyphens=False):
                pdf.cell(h=size * 0.42, text=line, new_x="LMARGIN", new_y="NEXT")
            pdf.ln(3)
    path.parent.mkdir(parents=True, exist_ok=True)
    pdf.output(str(path))
    return path
