import csv
import io
import json
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path

import jsonschema
import pytest
import yaml
from markdown_it import MarkdownIt

from spacewright.files import to_yaml
from spacewright.pipeline.discover import discover
from spacewright.pipeline.export import FORMATS, export, export_state
from spacewright.pipeline.export.file_schemas import file_schemas
from spacewright.pipeline.load import load
from spacewright.schemas.edits import Rename
from spacewright.schemas.mapped import Mapped
from tests.helpers import cli, small_state, workspace_with
from tests.versions.steps import published, release

SHIPPED = Path(__file__).parents[2] / "docs" / "schemas"
NAMES = [
    "=1+1",
    "-x",
    "@a",
    "1. a",
    "a|b",
    "50%_&#$^~{}\\",
    "[x](y)",
    "*b*",
    '<i>"q", `c`',
    "é β 注",
]
AWKWARD = small_state({"end": NAMES, "a --> b": ["x"]}, {name: [name, "unknown"] for name in NAMES})


def test_an_unpublished_workspace_exports_its_candidate(tmp_path):
    workspace_with(tmp_path)
    assert cli("export", tmp_path, "--format", "csv").out.splitlines()[:2] == [
        "method,stem,mixer,norm",
        "alpha,conv,conv,batch",
    ]
    alpha = json.loads(export(tmp_path, "json"))["methods"][0]
    assert alpha["cells"]["norm"]["choice"] == alpha["coordinate"]["norm"] == "batch"
    assert alpha["cells"]["norm"]["evidence"][0]["text"] == "We use batch."
    for format, suffix in (("markdown", "md"), ("latex", "tex")):
        (tmp_path / f"space.{suffix}").write_text(export(tmp_path, format))
    assert discover(tmp_path) == [], "an export must not come back as a paper"


def test_a_hand_written_space_exports_in_every_format(tmp_path):
    path = tmp_path / "me@home.yaml"
    path.write_text("modules:\n- id: norm\n  choices: [none, batch]\n- id: empty\n")
    assert all("norm" in cli("export", path, "--format", format).out for format in FORMATS)


def test_no_csv_cell_starts_like_a_formula():
    rows = list(csv.reader(io.StringIO(export_state(AWKWARD, "csv"))))
    assert [row[1] for row in rows[1:]] == ["'=1+1", "'-x", "'@a", *NAMES[3:]]


def test_markdown_shows_names_and_quotes_as_they_are():
    html = MarkdownIt("commonmark").enable("table").render(export_state(AWKWARD, "markdown"))
    assert not re.search(r"<(a|em|i|code)\b", html)
    assert set(NAMES) <= {unescape(cell) for cell in re.findall(r"<td>(.*)</td>", html)}
    assert all(f'"We use {name}."' in unescape(html) for name in NAMES)


def test_mermaid_labels_hold_no_syntax():
    *_, first, second, edge = export_state(AWKWARD, "mermaid").splitlines()
    assert re.fullmatch(r'  m1\["<b>end</b><br/>(#\d+;|[\w ,-])+"\]', first)
    assert (second, edge) == ('  m2["<b>a --#62; b</b><br/>x"]', "  m1 --> m2")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
@pytest.mark.parametrize("main", ["table", "paper"])
def test_latex_compiles_alone_and_inside_a_paper_and_fits_the_page(tmp_path, main):
    letters = "".join(map(chr, range(0xA1, 0x3D1)))
    rows = {letters[at : at + 2]: ["x"] * 12 for at in range(0, len(letters), 2)}
    wide = small_state({f"module-number-{n}": ["x"] for n in range(12)}, rows)
    (tmp_path / "table.tex").write_text(export_state(wide if main == "table" else AWKWARD, "latex"))
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs}\begin{document}\input{table}\end{document}"
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", main]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout[-2000:]


def test_any_module_id_can_be_a_field_of_the_coordinate_model(tmp_path):
    ids = ["token-mixer", "token mixer", "token_mixer", "class", "copy", "model-config", "2d", "+"]
    path = tmp_path / "space.yaml"
    path.write_text(to_yaml(small_state({id: ["a", "b"] for id in ids}, {}).space))
    row = {id: "ab"[index % 2] for index, id in enumerate(ids)}
    coordinate = load(path).coordinate_model(**row)
    assert coordinate.model_dump() == row
    assert (coordinate.class_, coordinate.module_2d) == ("b", "a")


def test_the_shipped_schemas_have_not_drifted():
    shipped = {path.name: path.read_text(encoding="utf-8") for path in SHIPPED.glob("*.json")}
    assert shipped == file_schemas(), (
        "run `python -m spacewright.pipeline.export.file_schemas docs/schemas`"
    )


def test_the_schemas_accept_real_files_and_the_short_form(tmp_path):
    workspace = published(tmp_path)
    release(tmp_path, Rename(module="norm", to="scaling"))
    workspace.write(workspace.mapped_files([Mapped(method=small_state().methods["beta"])]))
    (tmp_path / "task.yaml").write_text("task: Classify.\nmetric:\nquorum: 2\n")
    (tmp_path / "short.yaml").write_text("modules:\n- {id: a, after: b, choices: [x]}\n- id: b\n")
    schemas = {name.split(".")[0]: json.loads(text) for name, text in file_schemas().items()}
    for name, pattern in [
        ("task", "task.yaml"),
        ("space", "short.yaml"),
        ("space", "*/space.yaml"),
        ("build", "candidate/build.json"),
        ("method", "candidate/methods/*"),
        ("decision", "review/*"),
        ("evidence", "published/evidence/*"),
        ("release", "published/releases/*"),
        ("mapped", "mapped/*"),
    ]:
        texts = [path.read_text() for path in tmp_path.glob(pattern)]
        assert texts
        for text in "".join(texts).splitlines() if name == "decision" else texts:
            jsonschema.Draft202012Validator(schemas[name]).validate(yaml.safe_load(text))
    assert not jsonschema.Draft202012Validator(schemas["task"]).is_valid({"quorom": 2})
