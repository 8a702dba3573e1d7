import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.discover import discover

GENERATED = "<!-- spacewright:generated -->"


def found(folder, *names, **contents):
    for name, content in {**dict.fromkeys(names, "text"), **contents}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return [(source.id, source.paper, source.code) for source in discover(folder)]


def test_each_entry_is_one_method(tmp_path):
    names = ["papers/Cafe\u0301 2.PDF", "papers/gcn.pdf", "code/gcn.py", "s1/a.py", "s1/lib/b.py"]
    names += ["s1/notes.md", "2023/old.md", "n.ipynb", "draft.docx"]
    assert found(tmp_path, *names, **{"tex/main.tex": "\\documentclass{article}"}) == [
        ("Café 2", "papers/Cafe\u0301 2.PDF", ""),
        ("draft", "draft.docx", ""),
        ("gcn", "papers/gcn.pdf", "code/gcn.py"),
        ("n", "", "n.ipynb"),
        ("old", "2023/old.md", ""),
        ("s1", "", "s1"),
        ("tex", "tex/main.tex", ""),
    ]


def test_what_is_no_method_is_passed_over(tmp_path):
    names = ["a.html", "a_files/site.js", "README.md", "LICENSE.txt", ".hidden.pdf", "task.yaml"]
    names += ["published/CHANGELOG.md", "candidate/x.md", "requirements.txt", "export.csv"]
    names += ["ask/1.json", "ask/1.error.txt", "env/pyvenv.cfg", "env/lib/x.py", "~$a.docx"]
    ours = {"report.html": GENERATED, "ask/1.md": GENERATED}
    assert found(tmp_path, *names, **ours) == [("a", "a.html", "")]


def test_methods_named_like_housekeeping_are_kept(tmp_path):
    names = ["review.pdf", "License plate recognition.pdf", "agents.py"]
    assert len(found(tmp_path, *names)) == 3


def test_a_stray_script_does_not_hide_the_papers_beside_it(tmp_path):
    papers = dict.fromkeys(["2023/a.pdf", "2023/b.pdf", "s1/draft.pdf"], "x" * 200_000)
    assert found(tmp_path, "2023/get.sh", "s1/m.py", "s1/loss.pdf", **papers) == [
        ("a", "2023/a.pdf", ""),
        ("b", "2023/b.pdf", ""),
        ("get", "", "2023/get.sh"),
        ("s1", "s1/draft.pdf", "s1"),
    ]


def test_namesakes_are_all_kept(tmp_path):
    ids = [method for method, *_ in found(tmp_path, "a/paper.pdf", "b/paper.pdf", "x.md", "x.pdf")]
    assert ids == ["a-paper.pdf", "b-paper.pdf", "x.md", "x.pdf"]


def test_the_table_decides_where_there_is_one(tmp_path):
    table = {"References.CSV": "method,paper\nonly,a.pdf\n"}
    assert found(tmp_path, "papers/a.pdf", "b.pdf", **table) == [("only", "papers/a.pdf", "")]
    with pytest.raises(SpacewrightError, match="holds both"):
        found(tmp_path, "references.xlsx")


def test_the_bibliography_of_a_latex_paper_is_no_table(tmp_path):
    main = {"main.tex": "\\documentclass{article}"}
    methods = found(tmp_path / "mixer", "references.bib", "intro.tex", "figures/a.pdf", **main)
    assert methods == [("mixer", "main.tex", "")]


def test_latex_hides_neither_other_papers_nor_code(tmp_path):
    latex = dict.fromkeys(["survey.tex", "s1/report.tex"], "\\documentclass{article}")
    assert found(tmp_path, "cited.bib", "gcn.pdf", "s1/m.py", **latex) == [
        ("gcn", "gcn.pdf", ""),
        ("s1", "s1/report.tex", "s1"),
        ("survey", "survey.tex", ""),
    ]


def test_a_link_back_up_the_tree_is_not_followed(tmp_path):
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers/up").symlink_to(tmp_path)
    assert found(tmp_path, "papers/a.pdf") == [("a", "papers/a.pdf", "")]


def test_a_single_file_and_what_is_none(tmp_path):
    found(tmp_path, "a.py", "a.zzz")
    [source] = discover(tmp_path / "a.py")
    assert (source.id, source.root, source.code) == ("a", tmp_path, "a.py")
    for name, message in (("a.zzz", "is no paper"), ("b.py", "does not exist")):
        with pytest.raises(SpacewrightError, match=message):
            discover(tmp_path / name)
