"""The page's folders import one way, types included."""

import re

from cribbage.site.page import STATIC

# Each may import from those before it. Folders that share a place may not import each other.
LAYERS = [
    {"vendor", "art", "wire.js"},
    {"lib", "device"},
    {"game", "ui"},
    {"board"},
    {"table"},
    {"cribbage", "solitaire"},
    {"study"},
    {"people"},
    {"company"},
    {"panels"},
    {"page.js"},
    {"main.js"},
]
HEIGHTS = {folder: height for height, layer in enumerate(LAYERS) for folder in layer}

_IMPORT = re.compile(r'(?:from |import[ (])"(\.[^"]*)"')


def folder_of(path):
    return path.resolve().relative_to(STATIC.resolve()).parts[0]


def crossings():
    for file in STATIC.rglob("*.[jt]s"):
        for address in _IMPORT.findall(file.read_text(encoding="utf-8")):
            if folder_of(file) != folder_of(file.parent / address):
                yield file, folder_of(file.parent / address)


def test_imports_point_one_way():
    found = list(crossings())
    assert {folder_of(file) for file, _ in found} == HEIGHTS.keys() - LAYERS[0]
    upward = [(file, to) for file, to in found if HEIGHTS[to] >= HEIGHTS[folder_of(file)]]
    assert upward == []
