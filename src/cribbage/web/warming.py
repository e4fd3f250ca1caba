"""Getting the engine ready."""

import logging
import threading

from cribbage import engine

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2
_LONGEST_RETRY_SECONDS = 60


class Warming:
    """The page opens meanwhile, and Ctrl-C need not wait. After a failure it tries again."""

    def __init__(self, ready: threading.Event) -> None:
        self.ready = ready
        self.failed = False
        self._stopped = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._keep_trying, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_trying(self) -> None:
        said, pause = None, FIRST_RETRY_SECONDS
        while (cause := _failure()) is not None:
            if cause != said:
                log.error("the engine cannot start, and will be tried again: %s", cause)
            said, self.failed = cause, True
            if self._stopped.wait(pause):
                return
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        if self.failed:
            log.warning("the engine has started after all")
        self.failed = False
        self.ready.set()


def _failure() -> str | None:
    try:
        engine.warm_up()
    except Exception as error:
        return f"{type(error).__name__}: {error}".partition("\n")[0]
    return None
