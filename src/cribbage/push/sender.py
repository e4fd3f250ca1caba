"""Sends what changes to games have put in the outbox, on threads that no move waits for.

Any number of servers may do so at once, since each claims a message before it sends it.
"""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

import msgspec

from cribbage.push.endpoints import allowed_origin, takes_silent_messages
from cribbage.store.errors import StoreError
from cribbage.store.push import Message, SqlPush

log = logging.getLogger(__name__)

TICK_SECONDS = 1.0
_THREADS, _THREADS_FOR_A_SERVICE = 16, 4  # So that a service that hangs holds up no other.
_CLAIM_SECONDS = 20  # Longer than a post can take. If its server is killed, another then sends it.
_MOST_TRIES = 14  # With waits that double from 5 seconds, about a day.
_ENDED, _TOO_MANY = (404, 410), 429

# The signs that someone is at the table outlast them a little. Once it is sure that they were
# there, and saw it for themselves, there is nothing to tell. A turn is worth being surer of.
_SURE_SECONDS, _SURE_OF_A_TURN_SECONDS = 10, 110


class Sender:
    """`waiting_for` counts the games that wait for a player."""

    def __init__(
        self, outbox: SqlPush, origins: Collection[str], waiting_for: Callable[[str], int]
    ) -> None:
        self._outbox, self._origins, self._waiting_for = outbox, origins, waiting_for
        self._threads, self._stopped = ThreadPoolExecutor(_THREADS), threading.Event()
        self._posting, self._lock = Counter[str](), threading.Lock()
        self._ticking = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._ticking.start()

    def stop(self) -> None:
        """Messages that are on their way are finished, or they would be sent again."""
        self._stopped.set()
        self._ticking.join()
        self._threads.shutdown()

    def _run(self) -> None:
        while not self._stopped.wait(TICK_SECONDS):
            try:
                for message in self._outbox.due():
                    self._consider(message)
            except StoreError as error:
                log.error("%s", error)

    def _consider(self, message: Message) -> None:
        origin = allowed_origin(message.to.endpoint, self._origins)
        if origin is None or not (message.body or takes_silent_messages(origin)):
            self._outbox.drop(message)
        elif message.body and message.present:
            if message.age > (_SURE_OF_A_TURN_SECONDS if message.urgent else _SURE_SECONDS):
                self._outbox.drop(message)
        elif self._posting[origin] < _THREADS_FOR_A_SERVICE and self._outbox.claim(
            message, _CLAIM_SECONDS
        ):
            with self._lock:
                self._posting[origin] += 1
            self._threads.submit(self._send, message, origin)

    def _send(self, message: Message, origin: str) -> None:
        try:
            self._post(message, origin)
        except Exception:
            log.exception("a push message could not be sent")
        finally:
            with self._lock:
                self._posting[origin] -= 1

    def _post(self, message: Message, origin: str) -> None:
        from cribbage.push.delivery import post

        content = {"game": message.game, "title": message.title, "body": message.body}
        encoded = msgspec.json.encode(content | {"waiting": self._waiting_for(message.player)})
        status, retry_after = post(self._outbox.secret, message.to, origin, message.game, encoded)
        wait = retry_after or 5 * 2**message.tries
        if 200 <= status < 300:
            self._outbox.sent(message)
        elif status in _ENDED:
            self._outbox.end(message.to)
        elif status == _TOO_MANY:
            self._outbox.pause(message, wait)
        elif (status == 0 or status >= 500) and message.tries < _MOST_TRIES:
            self._outbox.try_again(message, wait)
        else:
            log.warning("the push service at %s refused a message, with status %d", origin, status)
            self._outbox.drop(message)
