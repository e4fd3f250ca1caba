"""What is public must work forever. A line may be added to surface.txt, but none taken away."""

import dataclasses
import enum
import inspect
from pathlib import Path

import cribbage


def parameters(function):
    signature = inspect.signature(function)
    bare = [
        p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"
    ]
    return str(inspect.Signature(bare))


def describe(name, thing):
    if inspect.isfunction(thing):
        yield name + parameters(thing)
    elif not inspect.isclass(thing):
        yield name
    elif issubclass(thing, Exception):
        yield f"{name}: {thing.__base__.__name__}"
    elif issubclass(thing, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in thing)
    else:
        yield name + parameters(thing)
        fields = getattr(thing, "_fields", ())
        if dataclasses.is_dataclass(thing):
            fields = [field.name for field in dataclasses.fields(thing)]
        inherited = dir(tuple) if issubclass(thing, tuple) else []
        for member in sorted(set(dir(thing)) - {*fields, *inherited}):
            if not member.startswith("_"):
                yield from describe(f"{name}.{member}", getattr(thing, member))


def surface():
    return [line for name in cribbage.__all__ for line in describe(name, getattr(cribbage, name))]


def test_the_public_surface_is_the_one_pinned():
    assert surface() == Path(__file__).with_name("surface.txt").read_text().splitlines()
