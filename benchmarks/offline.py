"""The figures in docs/offline.md. Run `uv run python -m benchmarks.offline` on an idle machine."""

import json
import shutil
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from cribbage.site import runtime
from tests.browser.device.owner import Owner
from tests.browser.harness import OFFLINE, chromium, find_chromium
from tests.browser.static_host import PLACE, StaticHost

VISITS, MOVES, SLOWED = 3, 150, 4
TIMEOUT_SECONDS = 300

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
# A first visit: the download, and then three games against master, each with its review.
PLAYS_ITSELF = """
localStorage["fifteen-two:1:settings"] = JSON.stringify({ speed: "instant", level: "master" });
const all = (selector) => [...document.querySelectorAll(selector)];
const rest = () => new Promise((wake) => setTimeout(wake, 50));
const phase = () => all(".table")[0]?.dataset.waitingFor;
const until = async (condition) => { do await rest(); while (!condition()) };
const press = (selector) => all(`${selector}[aria-disabled=false]`)[0]?.click();
(async () => {
  for (let game = 0; game < 3; game += 1) {
    await until(() => {
      if (phase() === "over") return true;
      const ready = all(".action.main[aria-disabled=false]").length && phase() !== "play";
      press(ready ? ".action.main" : ".hand button:not([aria-pressed=true])");
    });
    press(".action.before");
    await until(() => all(".review").length);
    history.back();
    await until(() => !all("dialog[open]").length);
    press(".action.main");
    await until(() => phase() !== "over");
  }
  console.log("All played");
})();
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


def slowed_moves(owner):
    """Chromium slows only the page's own thread, so the worker's times are multiplied."""
    page = owner.page
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.evaluate("timed.moves = []; timed.tasks = [0]")
    while page.evaluate("timed.moves.length") < MOVES:
        play_on(owner)
    timed = page.evaluate("timed")
    return [SLOWED * ms for ms in timed["moves"]], max(timed["tasks"])


def most_memory(host):
    """The tab's footprint, as Chromium's task manager gives it: all but files and shared memory.

    No debugger is attached, since one keeps its own copy of every file that is fetched.
    """
    site = host.root / PLACE
    (site / "play.js").write_text(PLAYS_ITSELF)
    with (site / "index.html").open("a") as page:
        page.write('<script src="play.js"></script>')
    flags = ["--headless", "--remote-debugging-port=0", "--enable-logging=stderr", *OFFLINE]
    flags += ["--window-size=390,844", f"--user-data-dir={host.root / 'profile'}"]
    flags += ["--no-sandbox"] * (psutil.Process().username() == "root")
    log, most, deadline = host.root / "log", 0, time.monotonic() + TIMEOUT_SECONDS
    with log.open("w") as file:
        browser = psutil.Popen([find_chromium(), *flags, f"{host.url}/"], stderr=file)
    try:
        while "All played" not in log.read_text():
            if time.monotonic() > deadline:
                raise RuntimeError(f"the games were not played:\n{log.read_text()[-2000:]}")
            time.sleep(0.05)
            for each in browser.children(recursive=True):
                with suppress(psutil.Error):
                    if "--type=renderer" in " ".join(each.cmdline()):
                        memory = each.memory_info()
                        most = max(most, memory.rss - memory.shared)
    finally:
        processes = [*browser.children(recursive=True), browser]
        for each in processes:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        psutil.wait_procs(processes)
    return most


def time_the_moves(browser, host):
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

    moves, longest_task = slowed_moves(owner)
    *_, slow = statistics.quantiles(moves, n=20)
    print(
        f"{len(moves)} moves against master, slowed {SLOWED} times: "
        f"median {statistics.median(moves):.0f} ms, 95% within {slow:.0f} ms"
    )
    print(f"The page's longest task meanwhile: {longest_task:.0f} ms")


def main():
    runtime.fetch(print)
    with tempfile.TemporaryDirectory() as root, StaticHost(Path(root)) as host:
        host.publish()
        files = json.loads((host.root / PLACE / "offline.json").read_text())["files"]
        print(f"Download, compressed: {sum(file['compressed'] for file in files) / 1e6:.1f} MB")
        print(f"Memory of the tab, at most: {most_memory(host) / 1e6:.0f} MB")
        host.publish()
        with chromium() as browser:
            time_the_moves(browser, host)


if __name__ == "__main__":
    main()
