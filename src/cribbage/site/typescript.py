"""Writes the page's types from the views, and its routes: `python -m cribbage.site.typescript`."""

import inspect
import json
from pathlib import Path
from typing import Any

import msgspec.inspect as shapes
from msgspec import NODEFAULT

from cribbage.api.routes import ROUTES
from cribbage.club.entries import ClubEntry
from cribbage.views import (
    analysis,
    board,
    club_nights,
    clubs,
    coaching,
    drills,
    events,
    games,
    history,
    notes,
    pegboard,
    players,
    review,
    tables,
)

_PAGE = Path(__file__).parents[1] / "page"

_ANSWERS = (
    *(games.CurrentGame, games.HintView, board.Board, notes.Notes, review.Review),
    *(history.HistoryPage, history.LoadedGames, history.Statistics, history.Opponents),
    *(drills.NextQuestion, drills.DrillAnswer),
    *(pegboard.PegboardEntries, pegboard.HandCounts, pegboard.PlayCount),
    *(clubs.ClubList, clubs.ClubView, clubs.ClubEntries, clubs.ClubCopy, clubs.NameList),
    *(clubs.NightLog, club_nights.LinkedView),
    *(coaching.RemarkView, coaching.ParHoles, coaching.ParChart),
    *(games.GamesGoing, tables.Invitation, players.Me, players.Link, players.Push),
)
_UNIONS = {"GameEvent": events.GameEvent, "Analysis": analysis.Analysis, "ClubEntry": ClubEntry}
_PLAIN = {
    shapes.StrType: "string",
    shapes.DateType: "string",
    shapes.IntType: "number",
    shapes.FloatType: "number",
    shapes.BoolType: "boolean",
    shapes.NoneType: "null",
}


def files() -> dict[Path, str]:
    return {_PAGE / "wire.d.ts": declarations(), _PAGE / "device" / "routes.js": route_table()}


def route_table() -> str:
    """The routes that a device can answer too, and where each is answered."""
    rows = [
        f'  {{ method: "{route.method}", path: "{route.path}", home: "{route.home}" }},'
        for route in ROUTES
    ]
    opening = "export const ROUTES = /** @type {const} */ (["
    return "\n".join([_note("cribbage.api.routes"), "", opening, *rows, "]);", ""])


def declarations() -> str:
    writer = _Writer()
    for shape in shapes.multi_type_info([*_ANSWERS, *_UNIONS.values()]):
        writer.type_of(shape)
    declared = [text for _, text in sorted(writer.declared.items())]
    return "\n\n".join([_note("cribbage.views"), *declared]) + "\n"


def _note(source: str) -> str:
    return f"// Written from `{source}` by `python -m cribbage.site.typescript`. Do not edit."


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        self.unions = {frozenset(union.__args__): name for name, union in _UNIONS.items()}

    def type_of(self, shape: shapes.Type) -> str:
        match shape:
            case shapes.StructType():
                return self.declare(shape.cls.__name__, self.interface(shape))
            case shapes.EnumType(cls=enum):
                return self.alias(enum.__name__, [json.dumps(member.value) for member in enum])
            case shapes.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case shapes.UnionType(types=types):
                members = list(dict.fromkeys(map(self.type_of, types)))
                name = self.unions.get(frozenset(getattr(each, "cls", None) for each in types))
                return self.alias(name, members) if name else " | ".join(members)
            case shapes.ListType(item_type=item):
                member = self.type_of(item)
                return f"({member})[]" if " | " in member else f"{member}[]"
            case shapes.DictType(key_type=key, value_type=value):
                return f"Record<{self.type_of(key)}, {self.type_of(value)}>"
        return _PLAIN[type(shape)]

    def interface(self, shape: shapes.StructType) -> str:
        struct: Any = shape.cls
        lines = [f"/** {inspect.cleandoc(struct.__doc__)} */"] if struct.__doc__ else []
        lines.append(f"export interface {struct.__name__} {{")
        if shape.tag_field:
            lines.append(f"  {shape.tag_field}: {json.dumps(shape.tag)};")
        for field in shape.fields:
            name = field.encode_name
            key = name if name.isidentifier() else json.dumps(name)
            omitted = not field.required and (
                struct.__struct_config__.omit_defaults or field.default is NODEFAULT
            )
            optional = omitted and field.default_factory is NODEFAULT
            lines.append(f"  {key}{'?' * optional}: {self.type_of(field.type)};")
        return "\n".join([*lines, "}"])

    def alias(self, name: str, members: list[str]) -> str:
        return self.declare(name, "\n  | ".join([f"export type {name} =", *members]) + ";")

    def declare(self, name: str, text: str) -> str:
        if self.declared.setdefault(name, text) != text:
            raise TypeError(f"two types are called {name}")
        return name


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
