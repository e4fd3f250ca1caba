import pytest

# A test clicks faster than any person who means it, and the page would take it for a double tap.
_A_SECOND_BETWEEN_CLICKS = """
let clicks = 0;
const restamp = (click) => Object.defineProperty(click, "timeStamp", { value: ++clicks * 1000 });
addEventListener("click", restamp, true);
"""


@pytest.fixture
def page(page):
    page.add_init_script(_A_SECOND_BETWEEN_CLICKS)
    return page
