"""A device is one anonymous cookie, and is its own player until it joins another."""

import re
import secrets
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

COOKIE = "cribbage_player"
# The longest that browsers allow. Every use of the cookie renews it.
_LIFETIME_SECONDS = 400 * 24 * 60 * 60
_A_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def token_of(request: Request) -> str:
    """The cookie's value, or a new one for a visitor who brings none of ours."""
    token = request.cookies.get(COOKIE, "")
    return token if _A_TOKEN.fullmatch(token) else secrets.token_urlsafe(32)


def device_of(token: str) -> str:
    """The name in the database, from which a reader of it cannot make the cookie."""
    return sha256(token.encode()).hexdigest()[:32]


def is_https(request: Request) -> bool:
    """Believed from any proxy: whoever lies about it spoils only their own cookie and links."""
    return "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))


def set_cookie(response: Response, token: str, request: Request) -> None:
    set_lasting_cookie(response, COOKIE, token, request, "/")


def set_lasting_cookie(
    response: Response, name: str, value: str, request: Request, path: str
) -> None:
    """The value is base64, which needs no quoting. So the slow `http.cookies` is spared."""
    cookie = f"{name}={value}; HttpOnly; Max-Age={_LIFETIME_SECONDS}; Path={path}; SameSite=lax"
    response.raw_headers.append((b"set-cookie", (cookie + "; Secure" * is_https(request)).encode()))
