"""The routes by which a page keeps this device's clubs in step with a server's."""

from msgspec import Raw

from cribbage.api.requests import ApiRequest
from cribbage.api.routing import Home, Route
from cribbage.club.entries import FORMAT
from cribbage.device.clubs import DeviceClubs
from cribbage.session.clubs import BATCH_BYTES, BATCH_ENTRIES, Batch, as_stored, one_batch
from cribbage.views.clubs import ClubCopy


class _FromServer(Batch):
    role: str
    after: int


def club_copy_routes(store: DeviceClubs) -> list[Route[ApiRequest]]:
    def list_copies(request: ApiRequest) -> dict[str, ClubCopy]:
        return {
            club.id: ClubCopy(store.shared(club.id), club.entries - store.shared(club.id))
            for club in store.clubs(request.player)
        }

    def show_unsent(request: ApiRequest) -> Batch:
        club_id = request.clubs.open(request.path["club"]).id
        texts = one_batch(store.after(club_id, store.shared(club_id), BATCH_ENTRIES))
        return Batch(FORMAT, [Raw(text) for text in texts])

    def take_entries(request: ApiRequest) -> dict[str, ClubCopy]:
        sent = request.json(_FromServer)
        entries = [as_stored(entry) for entry in sent.opened()]
        store.take_from_server(request.path["club"], sent.role, sent.after, entries)
        return list_copies(request)

    return [
        Route("GET", "/device/clubs", list_copies, Home.CLUB),
        Route("GET", "/device/clubs/{club}", show_unsent, Home.CLUB),
        Route("PUT", "/device/clubs/{club}", take_entries, Home.CLUB, body_bytes=4 * BATCH_BYTES),
    ]
