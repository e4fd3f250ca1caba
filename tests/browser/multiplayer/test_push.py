"""Being told of one's turn, through a push service of the test's own."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults
from tests.browser.device.owner import IN_SAFARI, Owner
from tests.browser.harness import Server
from tests.browser.multiplayer.players import SeatedPlayer
from tests.web.push_service import PushService

_STAND_INS = Path(__file__).with_name("notifications.js").read_text().rstrip(";\n")
_TAP = """async (tag) => {
  const done = [];
  clients.openWindow = async (path) => done.push(`open ${path}`);
  WindowClient.prototype.focus = async () => done.push("focus");
  await openGame({ tag, close: () => done.push("close") });
  return done;
}"""
_KEPT = "caches.has('fifteen-two /')"


class Subscriber(SeatedPlayer):
    until = Owner.until

    def __init__(self, page, server, subscription=None):
        super().__init__(page, server)
        self.stand_ins = f"({_STAND_INS})({json.dumps(subscription)})"
        page.add_init_script(self.stand_ins)
        self.offer = page.locator(".push-offer")
        self.switch = page.get_by_role("switch", name="Tell me when it is my turn")

    def is_subscribed(self):
        return self.page.request.get("/api/me/push").json()["subscribed"]

    def deliver(self, message):
        """As the push service would."""
        session, found = self.page.context.new_cdp_session(self.page), []
        session.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda its: found.extend(its["registrations"]),
        )
        session.send("ServiceWorker.enable")
        self.until(lambda: found)
        to = {"origin": self.server.url, "registrationId": found[0]["registrationId"]}
        session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    path = tmp_path_factory.mktemp("push") / "games.db"
    with Server(path, "--push-origin", service.origin) as server:
        yield server


@pytest.fixture(scope="module")
def site(server):
    return server.url


def test_she_is_asked_once_and_then_told_until_she_says_otherwise(new_phone, server, service):
    phone = service.browser()
    ann = Subscriber(new_phone(service_workers="allow"), server, phone.subscription)
    page, bob = ann.page, new_phone().request
    view = ann.lay_table()
    expect(ann.offer).to_contain_text("Shall we tell you when it is your turn?")
    assert axe_faults(page) == []
    ann.press(ann.button("Yes, notify me"))
    ann.until(lambda: page.evaluate("localStorage['fifteen-two:1:push']") == '"yes"')
    assert ann.is_subscribed()
    assert not page.evaluate(_KEPT)

    page.goto("/api/health")
    (worker,) = page.context.service_workers
    worker.evaluate(ann.stand_ins)
    bob.post(f"/api/invites/{view['invite']}", data={"name": "Bob"})
    message = phone.next_message()
    assert message["body"].startswith("Bob has sat down")

    def shown_after(**changes):
        ann.deliver(message | changes)
        ann.until(lambda: worker.evaluate("self.badge") == changes["waiting"])
        return worker.evaluate("shown.map(({ tag, body }) => [tag, body])")

    assert shown_after(waiting=1) == [[ann.id, message["body"]]]
    assert shown_after(waiting=2, body="Again") == [[ann.id, "Again"]]
    assert shown_after(waiting=0, body=None) == []
    assert worker.evaluate(_TAP, ann.id) == ["close", f"open /game/{ann.id}"]

    for tag in (ann.id, "played-on-another-device"):
        show = f"showNotification('', {{ tag: '{tag}', data: {{ shown: 0 }} }})"
        page.add_init_script(f"ServiceWorkerRegistration.prototype.{show}")
    ann.sit(ann.id)
    ann.await_("cut-for-deal")
    page.wait_for_function("() => self.badge === 1 && shown.length === 0")
    assert worker.evaluate(_TAP, ann.id) == ["close", "focus"]

    # The server forgets a device that is cut off.
    page.request.delete("/api/me/push")
    worker.evaluate("subscribeAgain()")
    assert ann.is_subscribed()
    page.request.delete("/api/me/push")
    ann.reload()
    ann.until(ann.is_subscribed)

    ann.open_panel("Settings")
    expect(ann.switch).to_be_checked()
    ann.press(ann.switch)
    ann.until(lambda: not ann.is_subscribed())
    expect(ann.switch).not_to_be_checked()


def test_no_is_final_and_a_refusal_says_what_would_make_it_work(new_phone, server):
    ann = Subscriber(new_phone(), server)
    ann.lay_table()
    ann.press(ann.button("No, thanks"))
    ann.page.clock.install()
    ann.reload()
    ann.page.clock.run_for(3000)
    expect(ann.offer).to_be_empty()

    ann.page.evaluate("localStorage.answer = 'denied'")
    ann.open_panel("Settings")
    ann.press(ann.switch)
    expect(ann.page.get_by_role("dialog")).to_contain_text("Allow them for this site")
    assert not ann.is_subscribed()

    bob = SeatedPlayer(new_phone(), server)
    bob.page.add_init_script(IN_SAFARI)
    bob.lay_table()
    expect(bob.page.locator(".push-offer")).to_contain_text("Add to Home Screen")
