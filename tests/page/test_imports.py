"""The page's modules import one way, whether at once, later, as a worker or only for a type."""

import re
from graphlib import TopologicalSorter

from cribbage.site.page import STATIC

# Each may import from those before it. Rooms that share a place may not import each other.
LAYERS = [
    {"vendor", "art", "wire.js"},
    {"lib"},
    {"device"},
    {"api.js"},
    {"game", "ui"},
    {"board", "push"},
    {"table"},
    {"cribbage", "solitaire", "pegboard"},
    {"study"},
    {"lobby"},
    {"multiplayer", "home"},
    {"panels"},
    {"page.js", "club"},
    {"main.js"},
]
HEIGHTS = {room: height for height, layer in enumerate(LAYERS) for room in layer}

PAGE = STATIC.resolve()
_IMPORT = re.compile(r'(?:from |import |import\(\s*|new URL\(\s*)"(\.[^"]*\.js)"')
_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def imports_of(file, *, types):
    text = file.read_text(encoding="utf-8")
    addresses = _IMPORT.findall(text if types else _COMMENT.sub("", text))
    return {(file.parent / address).resolve() for address in addresses}


def room_of(file):
    return file.relative_to(PAGE).parts[0]


def test_rooms_import_one_way():
    crossings = [
        (file, room_of(imported))
        for file in PAGE.rglob("*.[jt]s")
        for imported in imports_of(file, types=True)
        if room_of(imported) != room_of(file)
    ]
    assert {room_of(file) for file, _ in crossings} == HEIGHTS.keys() - LAYERS[0]
    assert [(file, to) for file, to in crossings if HEIGHTS[to] >= HEIGHTS[room_of(file)]] == []


def test_every_module_that_is_imported_exists_and_none_imports_itself_in_a_circle():
    graph = {file: imports_of(file, types=False) for file in PAGE.rglob("*.js")}
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()
