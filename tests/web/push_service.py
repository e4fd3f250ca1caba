"""A stand-in for a browser's push service, on loopback. It checks and decrypts what it is sent."""

import base64
import json
import queue
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

PATIENCE = 60


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def claims_signed_by(key, authorization):
    """RFC 8292. Raises unless the token was signed with this key."""
    fields = dict(
        each.strip().split("=", 1) for each in authorization.removeprefix("vapid ").split(",")
    )
    assert fields["k"] == key
    signed, _, signature = fields["t"].rpartition(".")
    halves = [int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32)]
    point = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
    point.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decoded(signed.partition(".")[2]))


class Browser:
    """One subscription. `replies` are what the service answers for it, in turn, before 201."""

    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self.auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.posts, self.replies, self.may_answer = queue.Queue(), [], threading.Event()
        self.may_answer.set()

    def next_message(self):
        self.headers, body = self.posts.get(timeout=PATIENCE)
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.browsers = f"http://127.0.0.1:{self.server_port}", {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def browser(self):
        path = f"/{secrets.token_urlsafe()}"
        return self.browsers.setdefault(path, Browser(self.origin + path))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        status, headers = browser.replies.pop(0) if browser.replies else (201, {})
        browser.posts.put((self.headers, self.rfile.read(int(self.headers["Content-Length"] or 0))))
        browser.may_answer.wait(PATIENCE)
        self.send_response(status)
        for header in (headers | {"Content-Length": "0"}).items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
