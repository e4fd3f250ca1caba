"""Two players at one table, each of whom waits for the other as a browser does."""

import asyncio
import time
from collections import Counter

from benchmarks.hosting.players import GIVE_UP_SECONDS, Answer, Player, View, expect
from cribbage import verify_record

BY_LINK = {"game": "two-player", "seats": ["me", "invite"], "name": "Ann"}


async def seat(host: Player, guest: Player) -> tuple[View, View]:
    invite = (await host.insist("POST", "/api/games", BY_LINK))["invite"]
    theirs = await guest.insist("POST", f"/api/invites/{invite}", {"name": "Bob"}, status=200)
    return await host.insist("GET", f"/api/games/{theirs['id']}"), theirs


async def wait(player: Player, view: View) -> Answer:
    since = view["first_event"] + len(view["events"])
    query = f"after={view['version']}&since={since}&here=1"
    return await player.ask("GET", f"/api/games/{view['id']}?{query}")


async def relay_times(host: Player, guest: Player, moves: int) -> list[float]:
    """From a move's acknowledgement to the other seat's update."""
    players, views, times = (host, guest), list(await seat(host, guest)), list[float]()

    async def hear(other: int, events: int) -> float:
        while views[other]["first_event"] + len(views[other]["events"]) <= events:
            views[other] = expect(200, await wait(players[other], views[other]))
        return time.perf_counter()

    while len(times) < moves:
        if views[0]["over"]:
            views[:] = await seat(host, guest)
        mover = 0 if views[0]["legal"] else 1
        view = views[mover]
        heard = asyncio.create_task(hear(1 - mover, view["first_event"] + len(view["events"])))
        await asyncio.sleep(host.choices.uniform(0.05, 0.25))
        views[mover] = expect(200, await players[mover].move(view))
        acknowledged = time.perf_counter()
        times.append(max(0.0, await heard - acknowledged))
    return times


async def witness(host: Player, guest: Player, tally: Counter[str], calm: asyncio.Event) -> None:
    """Both discard at the same instant. Each holds the server to all that it has acknowledged."""
    players = (host, guest)
    while not calm.is_set():
        views = list(await seat(host, guest))
        while not views[0]["over"]:
            movers = [seat for seat in (0, 1) if views[seat]["legal"]]
            if not movers:
                tally["games that lost or repeated a move"] += 1
                tally["times that both were waiting"] += 1
                return
            tally["discards sent at the same instant"] += 2 * (len(movers) == 2)
            answers = await asyncio.gather(*[players[seat].move(views[seat]) for seat in movers])
            sent = dict(zip(movers, answers, strict=True))
            for at, player in enumerate(players):
                views[at] = await _compare(player, views[at], sent.get(at), tally)
        verify_record(await host.insist("GET", f"/api/games/{views[0]['id']}/record"))
        tally["games between people finished and verified"] += 1
    for player in players:
        player.close()


async def _compare(player: Player, known: View, sent: Answer | None, tally: Counter[str]) -> View:
    async with asyncio.timeout(GIVE_UP_SECONDS):
        stored: View = await player.insist("GET", f"/api/games/{known['id']}?since=0")
    if sent is None:
        allowed = [0]
    elif sent.status in (0, 503):
        allowed = [0, 1]
        tally["moves cut off"] += 1
    else:
        allowed, told = [1], expect(200, sent)
        tally["moves acknowledged"] += 1
        if stored["events"][told["first_event"] :][: len(told["events"])] != told["events"]:
            allowed = []
    intact = stored["events"][: len(known["events"])] == known["events"]
    tally["games that lost or repeated a move"] += not (
        intact and stored["turn"] - known["turn"] in allowed
    )
    return stored
