"""The figures in docs/offline.md. Run `uv run python -m benchmarks.offline` on an idle machine."""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from cribbage.site import runtime
from tests.browser.device.owner import Owner
from tests.browser.harness import chromium
from tests.browser.static_host import PLACE, StaticHost

VISITS, MOVES, SLOWED = 3, 150, 4

# Pyodide and the two wheels as they are published, and nothing of ours.
BARE_WORKER = """
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
const whole = async (name) => (await fetch(name)).arrayBuffer();
const instantiate = WebAssembly.instantiateStreaming;
const headers = { "Content-Type": "application/wasm" };
WebAssembly.instantiateStreaming = async (source, imports) =>
  instantiate(new Response((await source).body, { headers }), imports);
const options = { indexURL: new URL("./", location.href).href, createPyodideModule };
const [pyodide, ...wheels] = await Promise.all([loadPyodide(options), ...WHEELS.map(whole)]);
for (const wheel of wheels) pyodide.unpackArchive(wheel, "zip");
pyodide.runPython("import numpy, msgspec");
postMessage(0);
"""
BARE_START = """() => new Promise((done) => {
  const began = performance.now();
  new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now() - began);
})"""
# A request goes to the worker with a port, which is closed when the answer comes.
STOPWATCH = """
window.timed = { drawn: 0, answered: 0, moves: [], tasks: [0] };
const { postMessage } = Worker.prototype, { close } = MessagePort.prototype;
let sent = 0;
Worker.prototype.postMessage = function (message, ports) {
  if (message.path?.includes("/moves")) sent = performance.now();
  postMessage.call(this, message, ports);
};
MessagePort.prototype.close = function () {
  if (sent) timed.moves.push(performance.now() - sent), (timed.answered ||= performance.now());
  sent = 0;
  close.call(this);
};
new MutationObserver(() => {
  if (document.querySelector(".hand [data-card]")) timed.drawn ||= performance.now();
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => timed.tasks.push(...list.getEntries().map((x) => x.duration)))
  .observe({ type: "longtask" });
"""


def bare_starts(browser, host):
    folder = host.root / "bare"
    folder.mkdir()
    for name, content in runtime.pyodide_files().items():
        if not name.endswith(".js"):
            (folder / name.replace(".mjs", ".js")).write_bytes(content)
    wheels = [Path(shutil.copy(pin.path, folder)).name for pin in runtime.WHEELS]
    (folder / "worker.js").write_text(BARE_WORKER.replace("WHEELS", json.dumps(wheels)))
    with browser.new_context() as context:
        page = context.new_page()
        for _ in range(VISITS):
            page.goto(f"http://127.0.0.1:{host.port}/bare/")
            yield page.evaluate(BARE_START)


def play_on(owner):
    owner.go_on() if owner.waiting_for == "over" else owner.act()


def return_visits(owner):
    """Each in a new tab, with a discard made as soon as the table is drawn."""
    for _ in range(VISITS):
        while owner.waiting_for != "discard":
            play_on(owner)
        owner.stored()  # The table is saved just after a move is answered.
        context = owner.page.context
        owner.page.close()
        owner.__init__(context.new_page(), owner.server)
        owner.go_to("/")
        owner.act()
        timed = owner.page.evaluate("timed")
        yield timed["drawn"], timed["answered"]


def tab_megabytes():
    """What only the tab's process holds, with its workers. The largest renderer is the tab."""
    children = psutil.Process().children(recursive=True)
    tabs = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().uss for each in tabs) / 1e6


def slowed_moves(owner):
    """Chromium slows only the page's own thread, so the worker's times are multiplied."""
    page, most = owner.page, 0
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.evaluate("timed.moves = []; timed.tasks = [0]")
    deadline = time.monotonic() + 120
    while page.evaluate("timed.moves.length") < MOVES and time.monotonic() < deadline:
        play_on(owner)
        if owner.waiting_for == "discard":
            most = max(most, tab_megabytes())
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    timed = page.evaluate("timed")
    owner.play_until("over")
    owner.get(f"/api/games/{owner.stored()['id']}/review")
    return [SLOWED * ms for ms in timed["moves"]], max(timed["tasks"]), max(most, tab_megabytes())


def main():
    runtime.fetch(print)
    with (
        tempfile.TemporaryDirectory() as root,
        StaticHost(Path(root)) as host,
        chromium() as browser,
    ):
        host.publish()
        files = json.loads((host.root / PLACE / "offline.json").read_text())["files"]
        print(f"Download, compressed: {sum(file['compressed'] for file in files) / 1e6:.1f} MB")
        bare = statistics.median(bare_starts(browser, host))

        context = browser.new_context(viewport={"width": 390, "height": 844})
        context.add_init_script(STOPWATCH)
        owner = Owner(context.new_page(), host)
        owner.arrive(level="master")
        owner.go_on()
        owner.wait_until_kept()
        host.kill()
        drawn, answered = map(statistics.median, zip(*return_visits(owner), strict=True))
        print(f"Return visit: table drawn in {drawn:.0f} ms, move answered in {answered:.0f} ms")
        print(f"Bare start: {bare:.0f} ms. The first move takes {answered / bare:.2f} times that")

        moves, longest_task, memory = slowed_moves(owner)
        *_, slow = statistics.quantiles(moves, n=20)
        print(
            f"{len(moves)} moves against master, slowed {SLOWED} times: "
            f"median {statistics.median(moves):.0f} ms, 95% within {slow:.0f} ms"
        )
        print(f"The page's longest task meanwhile: {longest_task:.0f} ms")
        print(f"Memory of the tab, at most: {memory:.0f} MB")


if __name__ == "__main__":
    main()
