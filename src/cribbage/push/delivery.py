"""Posting one message to a push service. Its libraries are slow to load, so import this late."""

import base64
import time
from functools import lru_cache
from typing import NamedTuple

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher, WebPushException
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from cribbage.errors import UnreadableError
from cribbage.store.push import Subscription

TIMEOUT_SECONDS = 7
KEPT_SECONDS = 3 * 24 * 60 * 60  # By the service, for a phone that is off.

# Apple asks for a new token at most once an hour, and allows it a day at most.
_TOKEN_SECONDS = 6 * 60 * 60


class Reply(NamedTuple):
    """The status is 0 where the service gave none."""

    status: int
    retry_after: float | None = None


@lru_cache(maxsize=4)
def _signer(secret: str) -> Vapid:
    # With no name of a host's own to give, the contact may be a bare address.
    return Vapid(Vapid.from_raw(secret.encode()).private_key, conf={"no-strict": True})


def public_key(secret: str) -> str:
    """As a browser's `applicationServerKey`."""
    point = _signer(secret).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_keys(subscription: Subscription) -> None:
    try:
        pusher = _pusher(subscription)
        pusher.encode(b"Fifteen two")
        if len(pusher.auth_key or b"") != 16:
            raise ValueError
    except (WebPushException, ValueError, IndexError):
        raise UnreadableError("the subscription's keys are not ones that a browser made") from None


def post(secret: str, to: Subscription, origin: str, topic: str, message: bytes) -> Reply:
    """A message replaces any that is still waiting under its `topic`."""
    signed = _signed(secret, origin, to.site, int(time.time()) // _TOKEN_SECONDS)
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            response = _pusher(to, session).send(
                message, signed | {"Topic": topic}, KEPT_SECONDS, timeout=TIMEOUT_SECONDS
            )
        except requests.TooManyRedirects as error:
            return Reply(error.response.status_code if error.response is not None else 300)
        except requests.RequestException:
            return Reply(0)
    assert isinstance(response, requests.Response)
    try:
        return Reply(
            response.status_code, Retry().parse_retry_after(response.headers["Retry-After"])
        )
    except (KeyError, InvalidHeader):
        return Reply(response.status_code)


@lru_cache(maxsize=256)
def _signed(secret: str, origin: str, site: str, period: int) -> dict[str, str]:
    claims = {"aud": origin, "sub": f"https://{site}", "exp": (period + 2) * _TOKEN_SECONDS}
    return dict(_signer(secret).sign(claims))


def _pusher(to: Subscription, session: requests.Session | None = None) -> WebPusher:
    keys = {"p256dh": to.p256dh, "auth": to.auth}
    return WebPusher({"endpoint": to.endpoint, "keys": keys}, session)
