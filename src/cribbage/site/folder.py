"""A site of plain files, for any static host and any path."""

import json
import re
import shutil
from pathlib import Path

from cribbage.errors import CribbageError
from cribbage.site.edition import LISTING, SERVICE_WORKER, Edition
from cribbage.site.page import PAGES, POLICY, File

_VERSIONED = ("static", "runtime")
_ONLY_FOR_A_SERVER = ("nowhere.html", "device/unreachable.html")
# A host with no rules of its own finds a page only as a folder's index.
_FOLDERS = {re.sub(r"^/([\w-]*).*", r"\1/", path).lstrip("/"): name for path, name in PAGES.items()}


def check_folder(folder: Path) -> None:
    """It may hold a host's own files, but nothing of anyone's is ever written over."""
    if not (folder / LISTING).is_file():
        ours = [*_VERSIONED, SERVICE_WORKER, "index.html", *filter(None, _FOLDERS)]
        if taken := [name for name in ours if (folder / name).exists()]:
            raise CribbageError(f"{folder} already has {taken[0]}: choose an empty or a new folder")


def write_site(folder: Path, edition: Edition) -> None:
    """In place of any site that is there."""
    check_folder(folder)
    left_out = [*PAGES.values(), *_ONLY_FOR_A_SERVER]
    wanted = {name: each for name, each in edition.page.items() if name not in left_out}
    files = {edition.static + name: File(name, each) for name, each in wanted.items()}
    manifest = "manifest.webmanifest"
    files[edition.static + manifest] = File(manifest, _manifest(edition.page[manifest]))
    pages = {}
    for place, name in _FOLDERS.items():
        address = f"{place}index.html?{edition.version}"
        files[address] = File(name, _page(edition.page[name], place, edition.static))
        pages[rf"{place}(index\.html)?"] = address
    worker = files[f"{edition.static}device/{SERVICE_WORKER}"]
    # The listing goes first, since it marks the folder as ours even if the rest is cut short.
    root = {LISTING: edition.listing(files, pages), SERVICE_WORKER: worker}
    for name in _VERSIONED:
        shutil.rmtree(folder / name, ignore_errors=True)
    for address, file in (root | edition.runtime | files).items():
        path = folder / address.partition("?")[0]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
    _keep_line_ends(folder / ".gitattributes")


def _keep_line_ends(attributes: Path) -> None:
    """Git on Windows would change them, and so the hashes. A host's own rules stay, above ours."""
    rules = attributes.read_bytes().splitlines() if attributes.exists() else []
    ours = [f"/{name}/** -text".encode() for name in _VERSIONED]
    attributes.write_bytes(b"\n".join([*(rule for rule in rules if rule not in ours), *ours, b""]))


def _relative(address: str, root: str, static: str) -> str:
    if address.startswith("/static/"):
        return root + static + address.removeprefix("/static/")
    return root + re.sub(r"^[\w-]+", r"\g<0>/", address[1:])


def _page(html: bytes, place: str, static: str) -> bytes:
    root = "../" if place else "./"
    text = re.sub(r'(?<==")/[^"]*', lambda link: _relative(link[0], root, static), html.decode())
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    text = re.sub(r"<meta charset[^>]*>", rf"\g<0>\n    {policy}", text)
    return text.replace("<html ", "<html data-site ").encode()


def _manifest(given: bytes) -> bytes:
    manifest = json.loads(given)
    del manifest["id"]  # It is read from the host's root. Without one, the start's address is used.
    text = json.dumps(manifest).replace('"/static/', '"')
    return re.sub(r'(?<=")/[^"]*', lambda link: _relative(link[0], "../../", ""), text).encode()
