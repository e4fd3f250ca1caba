"""A press lands where a finger would."""

import time
from pathlib import Path

TAP = (Path(__file__).parent / "tap.js").read_text()
# A sheet may still be sliding in, or a card on its way.
_COVERED_SECONDS = 10


def tap(control):
    """It fails if something goes on covering the control."""
    control.wait_for()
    deadline = time.monotonic() + _COVERED_SECONDS
    while cover := control.evaluate(TAP):
        assert time.monotonic() < deadline, f"{control} is hidden by {cover}"
        control.page.wait_for_timeout(20)
