import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from spacewright.analysis.files import write_report
from spacewright.analysis.report import report
from tests.analysis.worlds import full_world

NAME = '<script>alert("x")</script><!--'
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), ""
)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    folder = full_world(tmp_path_factory.mktemp("space"), NAME)
    address = write_report(report(folder), folder / "report.html")[0].as_uri()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        trouble = []
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: trouble.append(what))
        page.on("request", lambda request: request.url == address or trouble.append(request))
        yield page, address, trouble


@pytest.fixture
def page(opened):
    """Each test ends with nothing on the console, no alert and no request."""
    page, address, trouble = opened
    page.goto(address)
    yield page
    assert trouble == []


def test_users_text_stays_text_everywhere(page):
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator("#by-agent svg")).to_contain_text("<script>")
    page.locator("#method-table").get_by_role("button", name=NAME, exact=True).click()
    expect(page.locator("dialog h2")).to_have_text(NAME)
    expect(page.locator("dialog pre").first).to_have_text(f"use({NAME})")
    assert page.locator("script").count() == 2
    ids = page.eval_on_selector_all("[id]", "nodes => nodes.map(node => node.id)")
    assert len(ids) == len(set(ids))


def test_a_cell_of_the_matrix_opens_its_evidence(page):
    page.locator(".matrix tr", has_text="beta").get_by_role("button", name="conv").last.click()
    expect(page.locator("dialog blockquote")).to_have_text("beta.pdf, page 2We use conv.")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()


def test_the_methods_are_paged_searched_and_sorted(page):
    table = page.locator("#method-table")
    table.get_by_role("button", name="Next").click()
    expect(table.locator("output")).to_have_text("26\N{EN DASH}34 of 34")
    table.get_by_role("searchbox").fill("second fourier")
    expect(table.locator("tbody tr")).to_have_count(2)
    table.get_by_role("button", name="Score").dblclick()
    table.locator("tbody button").first.click()
    expect(page.locator("dialog h2")).to_contain_text("-8")
    expect(page.locator("dialog h4").first).to_contain_text("new:fourier stated; beta has conv")


def test_charts_follow_the_theme_a_phone_fits_and_paper_gets_every_row(page):
    def ink(**media):
        page.emulate_media(**media)
        return page.locator("#ranks svg text").first.evaluate("n => getComputedStyle(n).fill")

    light = ink(color_scheme="light")
    assert ink(color_scheme="dark") != light
    assert ink(media="print") == light
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("#method-table tbody tr")).to_have_count(34)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
