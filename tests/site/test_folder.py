import json
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

import pytest

from cribbage.errors import CribbageError
from cribbage.site import runtime
from cribbage.site.edition import Edition
from cribbage.site.folder import write_site
from tests.browser.static_host import need_runtime


@pytest.fixture(scope="module")
def edition():
    need_runtime()
    return Edition()


def test_a_site_holds_all_that_it_names_within_18_mb(edition, tmp_path):
    write_site(tmp_path, edition)
    files = json.loads((tmp_path / "offline.json").read_text())["files"]
    assert sum(file["compressed"] for file in files) <= 18_000_000
    for file in files:
        content = (tmp_path / file["address"].partition("?")[0]).read_bytes()
        assert file["sha256"] in (None, sha256(content).hexdigest())
        if content.startswith(b"<!doctype"):  # A device takes any other for a sign-in page.
            assert f"static/{edition.version}/".encode() in content, file["address"]
    for page in [*tmp_path.rglob("index.html"), *tmp_path.rglob("*.webmanifest")]:
        links = re.findall(r'(?:href=|src=|"src": |url": )"(.*?)"', page.read_text())
        assert links
        for link in links:
            assert tmp_path.joinpath(urljoin(page.as_posix(), link)).exists(), link


def test_a_site_is_replaced_whole_and_a_hosts_own_files_stay(edition, tmp_path):
    (tmp_path / "CNAME").write_text("crib.example.org")
    write_site(tmp_path, edition)
    (tmp_path / "static" / "older").mkdir()
    write_site(tmp_path, edition)
    assert [each.name for each in (tmp_path / "static").iterdir()] == [edition.version]
    assert (tmp_path / "CNAME").read_text() == "crib.example.org"


@pytest.mark.parametrize("name", ["index.html", "static", "game"])
def test_someone_elses_site_is_not_written_over(tmp_path, name):
    (tmp_path / name).write_text("theirs")
    with pytest.raises(CribbageError, match=f"already has {name}"):
        write_site(tmp_path, Edition())
    assert [each.read_text() for each in tmp_path.iterdir()] == ["theirs"]


@pytest.fixture
def empty_runtime(tmp_path, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_RUNTIME", str(tmp_path))
    return tmp_path


def test_a_package_without_its_pinned_hash_is_not_kept(empty_runtime, monkeypatch):
    def fetch_another(command, folder, failure):
        (empty_runtime / folder / runtime.PYODIDE.path.name).write_text("something else")

    monkeypatch.setattr(runtime, "_command", lambda pin: [])
    monkeypatch.setattr(runtime, "_run", fetch_another)
    with pytest.raises(CribbageError, match="does not have its pinned hash"):
        runtime.fetch(print)
    assert list(empty_runtime.iterdir()) == []


def test_without_npm_it_says_what_to_install(empty_runtime, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CribbageError, match="needs npm, which comes with Node"):
        runtime.fetch(print)


def test_git_on_windows_changes_no_hashed_file(edition, tmp_path):
    def git(*args):
        subprocess.run(["git", "-c", "core.autocrlf=true", *args], cwd=site, check=True)

    (site := tmp_path / "site").mkdir()
    (site / ".gitattributes").write_text("* text=auto")
    write_site(site, edition)
    write_site(site, edition)
    assert (site / ".gitattributes").read_text().splitlines() == [
        "* text=auto",
        "/static/** -text",
        "/runtime/** -text",
    ]
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", f"--prefix={tmp_path}/clone/")
    for file in json.loads((site / "offline.json").read_text())["files"]:
        content = (tmp_path / "clone" / file["address"].partition("?")[0]).read_bytes()
        assert file["sha256"] in (None, sha256(content).hexdigest())


@pytest.mark.skipif(sys.platform != "linux", reason="the service is Linux's")
def test_the_runtime_is_kept_in_the_cache_that_the_service_is_given(monkeypatch):
    service = (Path(__file__).parents[2] / "deploy" / "fifteen-two.service").read_text()
    monkeypatch.delenv("CRIBBAGE_RUNTIME", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", re.search("XDG_CACHE_HOME=(.*)", service)[1])
    given = Path("/var/cache", re.search("CacheDirectory=(.*)", service)[1])
    assert runtime.PYODIDE.path.is_relative_to(given)
