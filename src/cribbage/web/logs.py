"""The server's log, on stderr. Only the access log, if it is turned on, names an address."""

import logging

# The path comes decoded, so it is quoted: it could forge a line, or drive a terminal.
ACCESS_FORMAT = "%(addr)s %(method)s %(path)r %(status)d"
_QUIET_SECONDS = 60


class Once(logging.Filter):
    """Says each thing once a minute, since an outage gives every request the same error."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()
        self._since = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        if record.created - self._since > _QUIET_SECONDS:
            self._said, self._since = set(), record.created
        message = record.getMessage()
        is_news = message not in self._said
        self._said.add(message)
        return is_news


CONFIG = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"once": {"()": Once}},
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["once"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"granian.access": {"level": "INFO"}},
}
