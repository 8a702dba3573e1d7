import random
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from spacewright.papers import arxiv, workers
from spacewright.papers.duplicates import same_paper
from spacewright.pipeline.discover import discover
from spacewright.pipeline.ingest import Library
from spacewright.progress import Progress
from spacewright.schemas.sources import Source
from tests.pdfs import write_pdf

TEXT = "We subtract the mean of each window."


class Notes(Progress):
    def __init__(self):
        self.notes, self.totals = [], []

    def start(self, stage, total):
        self.totals.append(total)

    def note(self, text):
        self.notes.append(text)


def ingest(sources):
    progress = Notes()
    library = Library(progress)
    library.prepare(sources)
    return [library.material(source) for source in sources], progress


def test_a_second_run_parses_only_what_changed(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(f"{TEXT}\n")
    first, _ = ingest(discover(tmp_path))
    (tmp_path / "a.txt").write_bytes(f"{TEXT}\r\n".encode())
    (tmp_path / "b.txt").write_text("We changed this one.")
    second, progress = ingest(discover(tmp_path))
    assert progress.totals == [1]
    assert second[0] == first[0]
    assert second[1].passages[0].text == "We changed this one."


def test_a_damaged_cache_entry_is_read_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SPACEWRIGHT_CACHE", str(tmp_path))
    sources = [Source(id="a", root=tmp_path, paper="run, step 1", inline_paper=TEXT)]
    first, _ = ingest(sources)
    [entry] = tmp_path.rglob("*.json")
    entry.write_text("{")
    assert ingest(sources)[0] == first


def test_an_unreadable_paper_leaves_the_code(tmp_path):
    (tmp_path / "a.pdf").write_text("<html>Forbidden</html>")
    (tmp_path / "a.py").write_text("print(sum(range(3)))\n")
    [material], _ = ingest(discover(tmp_path))
    assert [(u.kind, u.source, u.offline) for u in material.unreadable] == [
        ("paper", "a.pdf", False)
    ]
    assert {passage.kind for passage in material.passages} == {"code"}
    assert material.fingerprint.code and not material.fingerprint.paper


def test_a_fingerprint_covers_included_latex_and_is_empty_for_an_absent_file(tmp_path):
    def fingerprint():
        return Library(Progress()).fingerprint(Source(id="a", root=tmp_path, paper="a.tex")).paper

    assert fingerprint() == ""
    (tmp_path / "a.tex").write_text("\\input{part}")
    (tmp_path / "part.tex").write_text("one")
    before = fingerprint()
    (tmp_path / "part.tex").write_text("two")
    assert fingerprint() not in ("", before)


FAULTY_PARSER = """
import os, time
from spacewright.papers import paper, workers
real = paper.paper_fields
def faulty(path, name):
    if name == "crash.html": os._exit(139)
    if name == "greedy.html": hoard = b"x" * 200_000_000
    if name in ("hang.html", "greedy.html"): time.sleep(60)
    return real(path, name)
paper.paper_fields = faulty
workers.serve()
"""


@pytest.mark.parametrize(
    ("name", "cause"), [("crash", "crashed"), ("greedy", "memory"), ("hang", "seconds")]
)
def test_a_parser_that_fails_costs_only_that_paper(tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(workers, "COMMAND", [sys.executable, "-c", FAULTY_PARSER])
    monkeypatch.setattr(workers, "MAX_MEMORY", 150_000_000)
    if name == "hang":
        monkeypatch.setattr(workers, "MAX_SECONDS", 4)
    for stem in (name, "x", "y"):
        (tmp_path / f"{stem}.html").write_text(f"<p>{TEXT}</p>")
    (bad, *good), _ = ingest(discover(tmp_path))
    assert cause in bad.unreadable[0].cause
    assert [material.passages[0].text for material in good] == [TEXT, TEXT]


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    write_pdf(tmp_path / "papers/a.pdf", [TEXT])
    (tmp_path / "json.py").write_text("raise SystemExit('a file of the user was imported')")
    script = (
        "from pathlib import Path\nfrom spacewright.progress import Progress\n"
        "from spacewright.pipeline import discover, ingest\n"
        "[source] = discover.discover(Path('papers'))\n"
        "print(ingest.Library(Progress()).material(source).passages[0].text)\n"
    )
    (tmp_path / "papers/.script.py").write_text(script)
    run = subprocess.run([sys.executable, "papers/.script.py"], cwd=tmp_path, capture_output=True)
    assert run.stdout.decode().splitlines() == [TEXT]


@pytest.fixture
def server(tmp_path, monkeypatch):
    pdf = write_pdf(tmp_path / "served.pdf", [TEXT]).read_bytes()
    replies = {"00001": (200, pdf), "00002": (404, b""), "00003": (200, pdf[:500])}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            httpd.paths.append(self.path)
            status, body = replies.get(self.path[-5:], (503, b""))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.paths = []
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SPACEWRIGHT_ARXIV_URL", f"http://127.0.0.1:{httpd.server_port}")
        monkeypatch.setattr(arxiv, "PAUSE_SECONDS", 0)
        yield httpd
        httpd.shutdown()


def remote(root, *numbers):
    return [
        Source(
            id=str(n), root=root, paper=f"arxiv:2401.{n:05}", code="m.py", inline_code="print(1)"
        )
        for n in numbers
    ]


def test_arxiv_papers_are_fetched_once(tmp_path, server):
    (good, absent, cut), progress = ingest(remote(tmp_path, 1, 2, 3))
    assert (good.passages[0].place, good.passages[0].text) == ("arxiv:2401.00001, page 1", TEXT)
    assert "check the id" in absent.unreadable[0].cause
    assert "no complete PDF" in cut.unreadable[0].cause
    assert not progress.notes
    ingest(remote(tmp_path, 1))
    assert server.paths.count("/pdf/2401.00001") == 1


@pytest.mark.parametrize("outage", ["refused", "silent", "503"])
def test_unreachable_arxiv_is_one_note_and_the_code_goes_on(tmp_path, server, monkeypatch, outage):
    monkeypatch.setattr(arxiv, "CONNECT_SECONDS", 5 if outage == "503" else 0.1)
    if outage != "503":
        server.shutdown()
    if outage == "refused":
        server.server_close()
    materials, progress = ingest(remote(tmp_path, *range(10, 30)))
    assert len(progress.notes) == 1 and "arXiv cannot be reached" in progress.notes[0]
    assert len(server.paths) <= 1
    assert all(m.unreadable[0].offline and m.passages[0].kind == "code" for m in materials)


def test_one_paper_in_two_versions_and_formats_is_noticed(tmp_path):
    chance = random.Random(0)
    words = ["".join(chance.choices("aeioubcdfg", k=6)) for _ in range(300)]
    one, other = (
        [" ".join(chance.choices(words, k=12)).capitalize() + "." for _ in range(40)] for _ in "ab"
    )
    write_pdf(tmp_path / "a.pdf", [" ".join(one)])
    (tmp_path / "b.md").write_text(" ".join(other[:35] + one[:5]))
    (tmp_path / "c.md").write_text(" ".join(one[:34] + other[-5:]))
    materials, _ = ingest(discover(tmp_path))
    assert same_paper(materials) == [("a", "c")]
    assert same_paper(m.but(variant=m.id) for m in materials) == []
