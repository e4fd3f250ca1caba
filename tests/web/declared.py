"""Every answer that any test gets is decoded, strictly, into the type that its route declares."""

import re
from typing import get_args, get_origin, get_type_hints

import msgspec
import pytest
from starlette.responses import Response
from starlette.testclient import TestClient

from cribbage.api.routing import Answer
from cribbage.web.routes import ROUTES


def declared_type(route):
    returned = get_type_hints(route.handler)["return"]
    return get_args(returned)[0] if get_origin(returned) is Answer else returned


DECLARED = [
    (route.method, re.compile(re.sub(r"\{\w+\}", "[^/]+", route.path)), declared_type(route))
    for route in ROUTES
]


def check_answer(method, path, status, body):
    matches = [shape for verb, paths, shape in DECLARED if verb == method and paths.fullmatch(path)]
    if not matches or matches[0] in (str, Response) or not body:
        return
    shape = matches[0] if status < 400 else dict[str, str]
    again = msgspec.json.encode(msgspec.json.decode(body, type=shape))
    assert msgspec.json.decode(again) == msgspec.json.decode(body)


@pytest.fixture(autouse=True)
def answers_are_as_declared(monkeypatch):
    send = TestClient.send

    def checked(client, request, **options):
        response = send(client, request, **options)
        if "json" in response.headers.get("content-type", ""):
            check_answer(request.method, request.url.path, response.status_code, response.content)
        return response

    monkeypatch.setattr(TestClient, "send", checked)
