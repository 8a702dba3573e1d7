import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.errors import SourceError
from spacewright.papers.sections import Outline
from spacewright.papers.text import Speller, is_number_row, sentence_spans
from tests.papers.steps import read_paper

PAPERS = {
    "a.md": """# The Café Mixer

## Abstract

We propose the Mixer.

## 1 Design

### 1.1 Scaling

Each window is **divided** by
its own deviation. <!-- hidden remark -->

## References

- A. Cited. A paper that we cite. 2019.

## Appendix A: Hyperparameters

The kernel has size five.
""",
    "a.txt": """The Café Mixer

Abstract
We propose the Mixer.

1 Design

1.1 Scaling

Each window is di-
vided by its own deviation.

References
A. Cited. A paper that we cite. 2019.

Appendix A. Hyperparameters
The kernel has size five.
""",
    "a.html": """<html><head><title>Site | Mixer</title><style>p {color: red}</style></head><body>
<nav><p>Home and other pages</p></nav><h1>The Caf&eacute; Mixer</h1>
<h6>Abstract</h6><p>We propose the Mixer.
<h2>1 Design</h2><h3>1.1 Scaling</h3>
<p>Each window is <b>div</b>ided by
its own deviation. <span style="display: none">hidden <span>long</span> remark</span></p>
<h2>References</h2><ul><li>A. Cited. A paper that we cite. 2019.</ul>
<h2>Appendix A: Hyperparameters</h2><p>The kernel has size five.</p>
""",
    "a.tex": r"""\documentclass{article}
\newcommand{\ours}{Mixer}
\title{The Caf\'e \ours}
\begin{document}\maketitle
\begin{abstract}
We propose the \ours.
\end{abstract}
\section{Design}\label{sec:design}
\subsection{Scaling}
Each window is \emph{divided} by % hidden remark
its own deviation\cite{cited}.
\begin{thebibliography}{1}
\bibitem{cited} A. Cited. A paper that we cite. 2019.
\end{thebibliography}
\appendix
\section{Hyperparameters}
The kernel has size five.
\end{document}
""",
}


@pytest.mark.parametrize("name", PAPERS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_every_format_gives_the_same_passages(tmp_path, name, encoding, newline):
    (tmp_path / name).write_text(PAPERS[name], encoding=encoding, newline=newline)
    passages = read_paper(tmp_path / name, name).passages
    assert [(p.text, p.part, p.appendix) for p in passages] == [
        ("The Café Mixer", "title", False),
        ("We propose the Mixer.", "abstract", False),
        ("Each window is divided by its own deviation.", "method", False),
        ("The kernel has size five.", "setup", True),
    ]
    first, last = passages[2].lines
    lines = PAPERS[name].split("\n")
    assert "Each window" in lines[first - 1] and "deviation" in lines[last - 1]
    assert passages[2].section.endswith("Scaling")


def test_a_latex_project_cites_the_included_file_and_stays_in_its_folder(tmp_path):
    project = tmp_path / "mixer"
    (project / "parts").mkdir(parents=True)
    (tmp_path / "outside.tex").write_text("Private words from elsewhere.")
    (project / "parts/method.tex").write_text(
        "\\section{Method}\nWe mix $x_t$ tokens.\\input{main}"
    )
    (project / "main.tex").write_text(
        "\\documentclass{article}\\begin{document}\n\\input{parts/method}\n\\input{../outside}\n"
    )
    reading = read_paper(project, "papers/mixer")
    assert [(p.place, p.text) for p in reading.passages] == [
        ("papers/mixer/parts/method.tex, line 2", "We mix $x_t$ tokens.")
    ]
    assert "../outside" in reading.warnings[0]


def test_deep_nesting_is_refused_or_read(tmp_path):
    (tmp_path / "a.tex").write_text("{" * 5000 + "deep words" + "}" * 5000)
    with pytest.raises(SourceError, match="too deeply"):
        read_paper(tmp_path / "a.tex", "a.tex")
    (tmp_path / "a.html").write_text("<div>" * 5000 + "deep words")
    assert read_paper(tmp_path / "a.html", "a.html").passages[0].text == "deep words"


def test_another_format_says_what_to_do(tmp_path):
    (tmp_path / "a.docx").write_bytes(b"PK")
    with pytest.raises(SourceError, match="export it as a PDF"):
        read_paper(tmp_path / "a.docx", "a.docx")


def test_ligatures_nuls_and_lone_surrogates_are_mended():
    assert Speller("").mend("e\ufb03cient \x00\ud835\ufb01l\ufffe ter") == "efficient filter"


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("DLinear 0.375 0.399 0.405 0.416", True),
        ("GCN (ours) 81.5 \u00b1 0.5 70.3 \u00b1 0.7", True),
        ("horizons of 96, 192, 336, 720", False),
        ("we use 3 layers with 16 heads and 128 units", False),
    ],
)
def test_rows_of_numbers(line, row):
    assert is_number_row(line) == row


@pytest.mark.parametrize(
    "outline",
    [
        "1 Introduction=introduction, 2 Background=related, 2.1 Our idea=method, 3 Mixer=method, "
        "3.1 Analysis=method, 4 Evaluation=results, 4.1 Setup=setup, 4.2 Ablations=ablation, "
        "5 Analysis=results, 6 Related Work=related, 7 Conclusion=conclusion",
        "Background=introduction, Results=results, Discussion=conclusion, Methods=method",
        "2 Related Work=related, 3.1 Encoder=method",
    ],
)
def test_parts_follow_from_names_and_order(outline):
    expected = [tuple(item.split("=")) for item in outline.split(", ")]
    follower = Outline()
    assert [(h, follower.enter(h, 1 + h.count(".")).part) for h, _ in expected] == expected


@given(st.text("ab. A\n", max_size=300))
def test_sentences_cover_the_text_exactly(text):
    pieces = [text[start:end] for start, end in sentence_spans(text, 40)]
    assert "".join(pieces) == text
    assert all(0 < len(piece) <= 40 for piece in pieces)


FRAGMENTS = [
    *("\n", "\n\n", " ", "some plain words. ", "Abstract", "References", "1 Method", "\x00", "-"),
    *(
        "# ",
        "---",
        "|",
        "```",
        "<p>",
        "<h1>",
        "</h1>",
        "<script>",
        "<!--",
        "<![",
        "&#0;",
        "<title>",
    ),
    *("{", "}", "$", "%", "\\", "\\section", "\\title{", "\\appendix", "\\input{a}", "\\frac"),
    *("\\begin{abstract}", "\\begin{document}", "\\end{document}", "\\caption{", "\\def\\a{\\a}"),
]


@pytest.mark.parametrize("name", PAPERS)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_any_text_gives_passages_or_a_message(tmp_path_factory, name, text):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(text, encoding="utf-8")
    try:
        passages = read_paper(path, name).passages
    except SourceError as error:
        assert name in str(error)
    else:
        for passage in passages:
            assert passage.text.isprintable()
            assert 1 <= passage.lines[0] <= passage.lines[1] <= text.count("\n") + 1
