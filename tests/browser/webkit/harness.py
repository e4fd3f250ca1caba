"""Safari's engine, as WebKitGTK, on a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

PROGRAMS = ["WebKitWebDriver", "Xvfb"]
# There is no graphics card, and no desktop to ask.
HEADLESS = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
# The window's toolbar is wider than a phone, so the page is zoomed until it is about 390 by 750.
ZOOM = {"GDK_DPI_SCALE": "1.15"}
WINDOW = (448, 900)
# Optimising Python's WebAssembly doubles the cost of a start, and a test reloads before it can pay.
UNOPTIMISED = {"JSC_useOMGJIT": "false"}


def is_installed():
    return all(map(shutil.which, PROGRAMS))


@contextmanager
def display():
    """Xvfb picks a free number, and prints it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    options = WebKitGTKOptions()
    options.add_argument("--automation")
    with display() as name:
        service = WebKitGTKService(
            env=os.environ | HEADLESS | ZOOM | UNOPTIMISED | {"DISPLAY": name}
        )
        with WebKitGTK(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver
