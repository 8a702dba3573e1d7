"""Opening a PDF, and saying why when it cannot be read."""

import re
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from spacewright.errors import SourceError
from spacewright.papers.document import Document
from spacewright.papers.formats import MAX_PAGES
from spacewright.papers.pdf_catalogue import read_catalogue
from spacewright.papers.pdf_layout import lay_out
from spacewright.papers.pdf_lines import Line, PageReader

FEW_HEADINGS = 5
SPARSE_PAGE = 100
"""A scanned page has no more characters than a download stamp."""
_UNPRINTED_LINK = re.compile(
    r"\bcode\b.{0,60}\b(?:here|link|url|repository|github)\b(?![.:] ?[ch])", re.I
)


def read_pdf(data: bytes, name: str) -> Document:
    pages: list[list[Line]] = []
    bad, scanned = [], []
    with closing(_open(data, name)) as pdf:
        if len(pdf) > MAX_PAGES:
            raise SourceError(f"{name} has over {MAX_PAGES:,} pages; extract the paper's own pages")
        for number in range(1, len(pdf) + 1):
            try:
                with closing(pdf[number - 1]) as page:
                    pages.append(PageReader(page, number).lines())
                    if _is_scan(page, pages[-1]):
                        scanned.append(number)
            except pypdfium2.PdfiumError:
                bad.append(number)
    if not pages:
        raise SourceError(f"{name} is damaged: no page can be read; download it again")
    if len(scanned) > 0.8 * len(pages):
        raise SourceError(f"{name} is a scan without a text layer; run OCR on it (ocrmypdf)")
    if _is_garbled(pages):
        raise SourceError(f"{name} has fonts that do not map to text; run OCR on it (ocrmypdf)")
    document = lay_out(pages, "", ())
    # Reading the catalogue would add half to the time, so it only settles what the pages do not.
    if _needs_catalogue(document, pages[0]):
        catalogue = read_catalogue(data)
        document = lay_out(pages, catalogue.title, catalogue.bookmarks)
        document.links = list(catalogue.links)
    document.length = sum(len(line.text) + 1 for page in pages for line in page)
    for numbers, cause in ((bad, "damaged"), (scanned, "an image without text")):
        if numbers:
            document.warnings.append(
                f"{name}: skipped page {', '.join(map(str, numbers))}: {cause}"
            )
    return document


def _open(data: bytes, name: str) -> pypdfium2.PdfDocument:
    start = data[:1024].lower()
    if b"%pdf" not in start:
        if start.startswith(b"version https://git-lfs"):
            raise SourceError(f"{name} is a Git LFS pointer, not the PDF; run `git lfs pull`")
        what = "an HTML page" if b"<html" in start or b"<!doctype" in start else "another format"
        raise SourceError(
            f"{name} is not a PDF but {what} saved under that name; download it again"
        )
    # PDFium would open some cut-off files and silently lose their later pages.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-20_000:]:
        raise SourceError(f"{name} is truncated: its end is missing; download it again")
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise SourceError(f"{name} is password-protected; save a copy without one") from None
        raise SourceError(f"{name} is damaged or truncated; download it again") from None


def _needs_catalogue(document: Document, first_page: list[Line]) -> bool:
    return (
        document.title is None
        or sum(block.level > 0 for block in document.blocks) < FEW_HEADINGS
        or bool(_UNPRINTED_LINK.search(" ".join(line.text for line in first_page)))
    )


def _is_scan(page: pypdfium2.PdfPage, lines: list[Line]) -> bool:
    if sum(len(line.text) for line in lines) > SPARSE_PAGE:
        return False
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(area > (width * height / 2 if lines else 0))


def _is_garbled(pages: list[list[Line]]) -> bool:
    sample = "".join(line.text for page in pages for line in page[:20])[:20_000]
    return len(sample) > 1_000 and sum(map(str.isalpha, sample)) < len(sample) / 4
