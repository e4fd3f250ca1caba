"""What must hold of every screen."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1440, 900)]
# What is left of a phone when the browser's own bars are showing.
CRAMPED = [(390, 664), (568, 320), (667, 320)]

_LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
_AT_REST = """async () => {
  await document.fonts.ready;
  // A new observer reports once the page is next drawn, even while the clock is stopped.
  await new Promise((drawn) => new ResizeObserver(drawn).observe(document.documentElement));
  for (const animation of document.getAnimations()) animation.finish();
}"""
_AXE_FAULTS = (Path(__file__).parent / "axe_faults.js").read_text()


def at_rest(page):
    page.evaluate(_AT_REST)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", arg=list(size))
    at_rest(page)


def layout_faults(page):
    return page.evaluate(_LAYOUT_FAULTS)


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    at_rest(page)
    return page.evaluate(_AXE_FAULTS)


def assert_accessible(page):
    assert axe_faults(page) == []
