"""What can go wrong between a player and their games."""

from cribbage.errors import CribbageError


class NotFoundError(CribbageError):
    pass


class NoSuchGameError(NotFoundError):
    """Another player's game looks just like one that does not exist."""

    def __init__(self) -> None:
        super().__init__("you have no game with this id")


class NoSuchInvitationError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("this invitation has been withdrawn, or its link is damaged")


class DamagedGameError(CribbageError):
    """It gives no reason, since the reason could name a hidden card."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"the stored record of game {game_id} is damaged")


class ConflictError(CribbageError):
    """The game is not where the request expects it to be."""


class StaleTurnError(ConflictError):
    def __init__(self, turn: int) -> None:
        super().__init__(f"turn {turn} is not the current one: fetch the game again")


class NoSuchKeyError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("this code is wrong, used or out of date: ask for a new one")


class OpponentsError(ConflictError):
    """As one player, each would see the other's cards."""

    def __init__(self) -> None:
        super().__init__(
            "this belongs to someone you have a game with, so nothing was joined. If you are "
            "both players, end that game, delete it from your history, and try again"
        )


class NoSuchClubError(NotFoundError):
    """Another's club looks just like one that does not exist."""

    def __init__(self) -> None:
        super().__init__("you have no such club: it may have been deleted")


class NoSuchLinkError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("this link has been withdrawn or is damaged: ask the organiser for it")
