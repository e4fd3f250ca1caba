import re

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from cribbage.api.limits import Rate
from cribbage.web import pages
from cribbage.web.pages import PAGES, STATIC, Pages

SCRIPT = "count(15,2);" * 100


def visit(folder):
    return TestClient(Starlette(routes=Pages(folder).routes))


def script_address(client):
    return re.search(r'src="(.*?)"', client.get("/").text)[1]


@pytest.fixture
def folder(tmp_path):
    static = tmp_path / "static"
    static.mkdir()
    (static / "index.html").write_text('<script src="/static/main.js"></script>')
    (static / "main.js").write_text(SCRIPT)
    return static


def test_a_file_is_compressed_and_cached_for_good(folder):
    client = visit(folder)
    response = client.get(script_address(client))
    assert response.text == SCRIPT
    assert int(response.headers["content-length"]) < len(SCRIPT) / 10
    assert response.headers["content-type"] == "text/javascript; charset=utf-8"
    assert response.headers["cache-control"] == "public, max-age=31536000, immutable"


@pytest.mark.parametrize(("offer", "coding"), [("br, gzip", "gzip"), ("identity", None)])
def test_only_a_client_that_takes_gzip_gets_it(folder, offer, coding):
    response = visit(folder).get("/static/main.js", headers={"Accept-Encoding": offer})
    assert (response.headers.get("content-encoding"), response.text) == (coding, SCRIPT)


def test_nothing_cached_is_used_after_an_upgrade(folder):
    old = visit(folder)
    page = old.get("/")
    cached = {"If-None-Match": page.headers["etag"]}
    assert page.headers["cache-control"] == "no-cache"
    assert visit(folder).get("/", headers=cached).status_code == 304

    (folder / "main.js").write_text("upgraded")
    new = visit(folder)
    assert new.get("/", headers=cached).status_code == 200
    assert script_address(new) != script_address(old)
    assert old.get(script_address(old)).text == SCRIPT
    for server, other in ((old, new), (new, old)):
        assert server.get(script_address(other)).headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("path", ["%2e%2e/secret", "..%2fsecret", "%00", "", "/secret"])
def test_nothing_outside_the_folder_is_served(folder, path):
    (folder.parent / "secret").write_text("secret")
    assert visit(folder).get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_there_with_all_that_it_names(path):
    client = visit(STATIC)
    page = client.get(path)
    assert page.status_code == 200
    for address in re.findall(r'"(/static/[^"#]*)', page.text):
        response = client.get(address)
        assert response.status_code == 200, address
        assert not response.headers["content-type"].startswith("text/plain"), address


def test_a_mistyped_address_gets_a_page_in_a_browser_and_json_in_a_program(client):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    lost = client.get("/solitare", headers=browser)
    assert (lost.status_code, "There is no such page" in lost.text) == (404, True)
    for address in re.findall(r'(?:href|src)="(.*?)"', lost.text):
        assert client.get(address).status_code == 200
    for refused in (client.get("/solitare"), client.get("/api/nothing", headers=browser)):
        assert refused.json() == {"error": "there is nothing at this address"}


def test_a_server_without_the_runtime_offers_devices_nothing(folder, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_RUNTIME", str(folder / "nowhere"))
    client = visit(folder)
    assert client.get("/offline.json").json() is None
    assert client.get("/runtime/0/pyodide.js").status_code == 404


def test_downloads_of_the_runtime_have_a_rate(folder, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_RUNTIME", str(folder / "nowhere"))
    monkeypatch.setattr(pages, "_DOWNLOADS", Rate("downloads", burst=1, per_minute=0.01))
    client = visit(folder)
    assert [client.get("/runtime/0/pyodide.js").status_code for _ in range(2)] == [404, 429]
