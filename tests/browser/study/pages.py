"""Reaching the pages beside the table, and what must hold of each."""

from pathlib import Path

from tests.browser.checks import SIZES, assert_accessible, resize

_FAULTS = (Path(__file__).parent / "page_faults.js").read_text()
_UNFOLD = "folds => folds.forEach(fold => { fold.open = true })"
# What a browser withholds from a page that came over plain HTTP from another machine.
_PLAIN_HTTP = """
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
delete Navigator.prototype.clipboard;
"""


def assert_unclipped(page):
    """At any size, with every fold open. It leaves the page at the smallest."""
    page.locator("details").evaluate_all(_UNFOLD)
    for size in sorted(SIZES, reverse=True):
        resize(page, size)
        faults = page.evaluate(_FAULTS)
        assert not faults, (size, faults)


def assert_fit_for_a_phone(page):
    assert_unclipped(page)
    assert_accessible(page)


def as_on_plain_http(page):
    page.add_init_script(_PLAIN_HTTP)


def button(page, name):
    return page.get_by_role("button", name=name)


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def answer_to(page, path):
    response = page.request.get(path)
    assert response.ok, response.text()
    return response.json()
