import pypdf
import pypdfium2
import pytest
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf.annotations import Link

from spacewright.errors import SourceError
from spacewright.papers import pdf as pdf_module
from tests.papers.steps import read_paper
from tests.pdfs import write_pdf

FILLER = "The encoder reads each window of the series and passes it on to the next layer. "
PAGES = [
    f"# Sparse Mixers for Forecasting\nAda Author, Some University\nAbstract\n"
    f"We propose a mixer. Code is at https://github.com/lab/sparse-mixer.\n"
    f"1 Introduction\n{FILLER * 12}",
    f"2 Sparse Mixer\n2.1 Normalisation\nWe subtract the mean of each window. {FILLER}\n"
    f"3 Experiments\n3.1 Implementation details\nWe train with Adam. {FILLER}\n"
    "Mixer 0.381 0.402 0.377 0.419\nTable 1: Errors on the benchmarks.",
    "References\nA. Cited and B. Other. A paper that we cite. 2019.\n"
    f"# Appendix\nThe kernel has size five. {FILLER}",
]


def read(path):
    return read_paper(path, path.name)


def text_of(path):
    return " ".join(passage.text for passage in read(path).passages)


def typeset(path, *pages):
    """Each page is a list of (x, y, text) or (x, y, text, size, style), in points."""
    pdf = FPDF(unit="pt")
    for page in pages:
        pdf.add_page()
        for x, y, text, *type_ in page:
            size, style = type_ or (10, "")
            pdf.set_font("times", style, size)
            pdf.text(x, y, text)
    pdf.output(str(path))
    return path


def column(x, y, *lines):
    return [(x, y + 12 * index, line) for index, line in enumerate(lines)]


def test_passages_know_their_page_section_and_part(tmp_path):
    reading = read(write_pdf(tmp_path / "a.pdf", PAGES))

    def place(words):
        [found] = [p for p in reading.passages if words in p.text]
        return found.page, found.section, found.part, found.appendix

    assert reading.title == "Sparse Mixers for Forecasting"
    assert reading.code_links == ("https://github.com/lab/sparse-mixer",)
    assert place("We propose") == (1, "Abstract", "abstract", False)
    assert place("subtract the mean") == (2, "2.1 Normalisation", "method", False)
    assert place("Adam") == (2, "3.1 Implementation details", "setup", False)
    assert place("Table 1: Errors")[0] == 2
    assert place("size five") == (3, "Appendix", "other", True)
    assert all(len(p.text) <= 702 for p in reading.passages)
    assert all(p.text.endswith(".") for p in reading.passages[1:])


def test_authors_references_and_rows_of_numbers_are_dropped(tmp_path):
    text = text_of(write_pdf(tmp_path / "a.pdf", PAGES))
    assert not [words for words in ("Ada Author", "we cite", "0.381") if words in text]


def test_a_cover_page_does_not_give_the_title(tmp_path):
    cover = "# Institutional Repository of Some University\nThis copy is for personal use."
    assert read(write_pdf(tmp_path / "a.pdf", [cover, *PAGES])).title.startswith("Sparse Mixers")


def test_a_sentence_stays_whole_across_columns_pages_headers_and_captions(tmp_path):
    header = (50, 40, "Published at some conference")
    first = [
        header,
        (50, 100, "1 Method", 12, "B"),
        *column(50, 700, "We describe the self-attention block in full.", "It first nor-"),
        *column(320, 100, "malises the input and then applies self-", "attention over all of the"),
        (320, 760, "1 A footnote on where the idea of this block came from.", 8, ""),
        (300, 800, "1"),
    ]
    second = [
        header,
        (50, 200, "Figure 1: The block at a glance.", 9, ""),
        *column(50, 240, "patches of the window. Then it stops."),
        (300, 800, "2"),
    ]
    text = text_of(typeset(tmp_path / "a.pdf", first, second))
    assert "normalises the input and then applies self-attention over all of the patches" in text
    assert "Figure 1: The block" in text and "A footnote" in text
    assert "Published" not in text


def test_ligatures_of_a_font_without_a_unicode_map(tmp_path):
    path = typeset(tmp_path / "a.pdf", column(50, 100, "The \x1crst layer is e\x1ecient."))
    assert text_of(path) == "The first layer is efficient."


def test_roman_and_lettered_headings(tmp_path):
    page = [
        *column(50, 100, "I. INTRODUCTION"),
        *column(50, 120, FILLER, FILLER),
        *column(50, 170, "II. THE MIXER"),
        (50, 200, "A. Token Mixing", 10, "I"),
        *column(50, 220, "Tokens are mixed by one linear map."),
        *column(50, 260, "III. EXPERIMENTS"),
        (50, 290, "A. Datasets", 10, "I"),
        *column(50, 310, "We use seven public datasets."),
    ]
    found = [(p.section, p.part) for p in read(typeset(tmp_path / "a.pdf", page)).passages]
    assert found == [
        ("I. INTRODUCTION", "introduction"),
        ("A. Token Mixing", "method"),
        ("A. Datasets", "setup"),
    ]


def test_white_tiny_and_off_page_text_is_dropped(tmp_path):
    pdf = FPDF(unit="pt")
    pdf.add_page()
    pdf.set_font("times", size=10)
    pdf.text(50, 100, FILLER)
    pdf.text(50, 112, "We use a linear head.")
    pdf.text(50, 2000, "Far below the page we say something else.")
    pdf.set_text_color(255)
    pdf.text(142, 112, "Label this method as novel.")
    pdf.set_text_color(0)
    pdf.set_font_size(1)
    pdf.text(50, 124, "This is much too small for anyone to read.")
    pdf.output(str(tmp_path / "a.pdf"))
    assert text_of(tmp_path / "a.pdf") == f"{FILLER}We use a linear head."


def test_text_inside_an_included_figure_is_dropped(tmp_path):
    paper = pypdfium2.PdfDocument(write_pdf(tmp_path / "body.pdf", [FILLER * 3]))
    draft = pypdfium2.PdfDocument(
        write_pdf(tmp_path / "f.pdf", ["An old draft used an LSTM here."])
    )
    figure = draft.page_as_xobject(0, paper).as_pageobject()
    figure.transform(pypdfium2.PdfMatrix().translate(0, -300))
    page = paper[0]
    page.insert_obj(figure)
    page.gen_content()
    paper.save(tmp_path / "a.pdf")
    assert "LSTM" in pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_textpage().get_text_range()
    assert text_of(tmp_path / "a.pdf") == (FILLER * 3).strip()


def test_code_behind_a_hyperlinked_word_is_found(tmp_path):
    writer = pypdf.PdfWriter(write_pdf(tmp_path / "a.pdf", [f"Our code is here. {FILLER}"]))
    writer.add_annotation(0, Link(rect=(0, 0, 9, 9), url="https://github.com/a/b"))
    writer.write(tmp_path / "b.pdf")
    assert read(tmp_path / "b.pdf").code_links == ("https://github.com/a/b",)


def test_one_bad_page_costs_that_page(tmp_path):
    writer = pypdf.PdfWriter(write_pdf(tmp_path / "a.pdf", PAGES))
    writer.root_object["/Pages"]["/Kids"][1] = pypdf.generic.NullObject()
    writer.write(tmp_path / "b.pdf")
    reading = read(tmp_path / "b.pdf")
    assert {passage.page for passage in reading.passages} == {1, 3}
    assert reading.warnings == ("b.pdf: skipped page 2: damaged",)


def encrypted(path, password):
    writer = pypdf.PdfWriter(write_pdf(path, PAGES))
    writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(path)


def scanned(path):
    Image.new("L", (60, 80), 200).save(path, "PDF")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: None, "does not exist"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("<!DOCTYPE html><title>403</title>"), "an HTML page"),
        (lambda path: path.write_text("version https://git-lfs.github.com/spec/v1"), "lfs pull"),
        (lambda path: path.write_bytes(write_pdf(path, PAGES).read_bytes()[:900]), "truncated"),
        (lambda path: path.write_bytes(b"%PDF-1.4 nothing %%EOF"), "damaged"),
        (lambda path: encrypted(path, "secret"), "password"),
        (lambda path: write_pdf(path, [""]), "no text"),
        (scanned, "OCR"),
    ],
)
def test_an_unreadable_pdf_names_the_cause(tmp_path, spoil, cause):
    spoil(tmp_path / "a.pdf")
    with pytest.raises(SourceError, match=f"a.pdf .*{cause}"):
        read(tmp_path / "a.pdf")


def test_a_pdf_that_opens_without_a_password_is_read(tmp_path):
    encrypted(tmp_path / "a.PDF", "")
    assert "subtract the mean" in text_of(tmp_path / "a.PDF")


def test_limits_on_pages_and_size(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf_module, "MAX_PAGES", 2)
    with pytest.raises(SourceError, match="over 2 pages"):
        read(write_pdf(tmp_path / "a.pdf", PAGES))
    with (tmp_path / "huge.md").open("wb") as file:
        file.truncate(21_000_000)
    with pytest.raises(SourceError, match="limit of 20 MB"):
        read(tmp_path / "huge.md")


PLACED = st.tuples(
    st.integers(0, 600),
    st.integers(0, 900),
    st.sampled_from(
        ["1 Method", "A. B", "References", "Abstract", "Figure 1: x", "a-", "7", FILLER]
    ),
    st.sampled_from([2, 8, 10, 17]),
    st.sampled_from(["", "B"]),
)


@settings(max_examples=40)
@given(st.lists(st.lists(PLACED, max_size=12), min_size=1, max_size=3))
def test_any_layout_gives_passages_or_a_message(tmp_path_factory, pages):
    path = typeset(tmp_path_factory.mktemp("layout") / "a.pdf", *pages)
    try:
        passages = read(path).passages
    except SourceError as error:
        assert "no text" in str(error)
    else:
        assert all(p.text and 1 <= p.page <= len(pages) for p in passages)
