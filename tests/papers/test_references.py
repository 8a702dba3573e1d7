import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.errors import SpacewrightError
from spacewright.papers.references import read_references
from spacewright.parsing import parse_shape
from spacewright.schemas.space import Space
from spacewright.schemas.task import Task

CLEAN = [
    ("Café", "papers/a b.pdf", "", 0.931, 2021),
    ("mixer", "arxiv:2205.13504v2", "code/m.py", 0.5, None),
]


def load(folder, content, name="references.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_references(folder / name)


def rows(sources):
    return [(s.id, s.paper, s.code, s.score, s.year) for s in sources]


TABLE = (
    "method,paper,code,score,year\nCafé,papers/a b.pdf,,0.931,2021\n"
    "mixer,arxiv:2205.13504v2,code/m.py,0.5,\n"
)


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.encode("cp1252"),
        f"```\n{TABLE}Total,,,1.431,\n```",
        "sep=;\n" + TABLE.replace(",", ";").replace("0.", "0,"),
        "My papers, 2024\n,,\n" + TABLE.replace("\n", "\n,,,,\n\n"),
        TABLE.replace("method,paper,code,score", " Method , PDF ,Code URL,Score (MSE)"),
        TABLE.replace("0.931", "93.1%").replace("0.5", "50 %"),
        TABLE.replace("0.931", "0.931 \u00b1 0.02").replace(",,", ",n/a,"),
        TABLE.replace("/", "\\").replace("2021", "2021.0").replace("é", "e\u0301"),
        TABLE.replace("arxiv:2205.13504v2", "https://arxiv.org/pdf/2205.13504v2.pdf"),
        TABLE.replace("arxiv:", "https://doi.org/10.48550/arXiv."),
        TABLE.replace("arxiv:", "arXiv: "),
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    assert rows(load(tmp_path, content)) == CLEAN


def test_a_workbook_with_a_sheet_of_notes_first(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the table"])
    sheet = book.create_sheet()
    for row in (["Survey"], [], ["Method", "Paper", "Code", "Score", "Year"], *CLEAN):
        sheet.append(row)
    book.save(tmp_path / "references.xlsx")
    assert rows(read_references(tmp_path / "references.xlsx")) == CLEAN


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1.234", "2.345"], [1.234, 2.345]),
        (["1.234,5", "1 000,25"], [1234.5, 1000.25]),
        (["81.5%", "83.0"], [81.5, 83.0]),
        (["\u22120.5", "1e-3", "-"], [-0.5, 0.001, None]),
    ],
)
def test_the_column_settles_a_number(tmp_path, typed, values):
    table = "method;score\n" + "".join(f"m{at};{text}\n" for at, text in enumerate(typed))
    assert [source.score for source in load(tmp_path, table)] == values


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("method,paper\na,a.pdf\nA,b.pdf", "row 3: the method 'A' is also in row 2"),
        ('method,score\na,"1,234"', "row 2: the score '1,234' is ambiguous"),
        ("method;score\na;0,5\nb;1.234", "row 3: the score '1.234' is ambiguous"),
        ("method,score\na,0,5", "row 2 has more cells"),
        ("method,score\na,good", "row 2: the score 'good' is not a number"),
        ("method,year\na,21", "row 2: the year '21'"),
        ("method,better\na,yes", "row 2: better: 'yes'"),
        ('method,paper,code\na,"a.pdf,\nb,b.pdf,\n', "row 2 runs into the next row"),
        ("method,paper\na,2205.1350", "row 2: .* lost a digit"),
        ("method,score,Score\na,1,2", "row 1: 'score' and 'Score'"),
        ("a,a.pdf\nb,b.pdf", "no header row"),
        ("method,paper\n", "lists no methods"),
    ],
)
def test_a_doubtful_table_names_the_row(tmp_path, content, message):
    with pytest.raises(SpacewrightError, match=message):
        load(tmp_path, content)


def test_a_broken_workbook_is_a_message(tmp_path):
    with pytest.raises(SpacewrightError, match="Excel workbook"):
        load(tmp_path, TABLE, "references.xlsx")


def test_a_table_of_mapped_methods(tmp_path):
    first, second = load(
        tmp_path,
        "path,agent,run,step,better,parent,Audit score\n"
        "out/a.py,x,r1,1,Min,,\nout/b.md,x,r1,2,lower,a; z,0.25\n",
    )
    assert (first.id, first.code, second.id, second.paper) == ("a", "out/a.py", "b", "out/b.md")
    assert first.trial.better == second.trial.better == "lower"
    assert (second.trial.step, second.trial.parents, second.trial.audit_score) == (
        2,
        ("a", "z"),
        0.25,
    )


def test_scores_without_sources_are_named_by_their_circumstances(tmp_path):
    sources = load(tmp_path, "task,agent,score\nbirds,human,0.9\nbirds,bot,0.8\nbirds,bot,0.7\n")
    assert [source.id for source in sources] == ["birds-human", "birds-bot", "birds-bot-2"]


ZOTERO = r"""
@misc{zeng_are_2022,
	title = {Are {Transformers} Effective?},
	url = {http://arxiv.org/abs/2205.13504},
	month = aug,
	year = {2022},
	file = {arXiv Fulltext PDF:C\:\\Users\\me\\Zotero\\storage\\AB\\Zeng.pdf:application/pdf},
}
@article{local_2020,
	date = {2020-03-01},
	file = {Snapshot:files/2/page.html:text/html;PDF:files/1/Local - 2020.pdf:application/pdf},
}
@article{paywalled, doi = {10.1000/xyz}, year = {in press}}
"""


def test_a_zotero_export(tmp_path):
    (tmp_path / "files/1").mkdir(parents=True)
    (tmp_path / "files/1/Local - 2020.pdf").touch()
    assert [(s.id, s.paper, s.year) for s in load(tmp_path, ZOTERO, "My Library.bib")] == [
        ("zeng_are_2022", "arxiv:2205.13504", 2022),
        ("local_2020", "files/1/Local - 2020.pdf", 2020),
        ("paywalled", "doi:10.1000/xyz", None),
    ]
    (tmp_path / "Zeng.pdf").touch()
    assert load(tmp_path, ZOTERO, "My Library.bib")[0].paper == "Zeng.pdf"
    with pytest.raises(SpacewrightError, match="line 14"):
        load(tmp_path, ZOTERO + "@misc{paywalled, year = 2020}", "twice.bib")


@given(
    st.lists(st.floats(-1e9, 1e9), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(".,"),
)
def test_any_scores_survive_any_dialect(tmp_path_factory, scores, delimiter, mark):
    path = tmp_path_factory.getbasetemp() / "scores.csv"
    cells = [(f"m{at}", repr(s).replace(".", mark)) for at, s in enumerate([0.5, *scores])]
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("method", "score"), *cells])
    assert [source.score for source in read_references(path)] == [0.5, *scores]


@pytest.mark.parametrize("name", ["any.csv", "any.bib"])
@given(st.text('ab1,;."\n%-e@{}=:\\\x00', max_size=40))
def test_any_table_gives_unique_ids_or_a_message(tmp_path_factory, name, text):
    start = "method,paper,score,step\n" if name.endswith("csv") else "@misc{a, file={"
    try:
        ids = [source.id for source in load(tmp_path_factory.getbasetemp(), start + text, name)]
    except SpacewrightError as error:
        assert name in str(error)
    else:
        assert all(ids) and len(set(ids)) == len(ids)


def test_yaml_as_people_type_it():
    task = parse_shape("Description: Forecasts\ndirection: Minimize\n", Task, "task.yaml")
    assert (task.task, task.better) == ("Forecasts", "lower")
    space = parse_shape("modules:\n- ID: on\n  Choices: [no, none, 1.0]", Space, "space.yaml")
    assert [choice.id for choice in space.module("on").choices] == ["no", "none", "1.0"]
