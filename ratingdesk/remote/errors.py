"""Why an event cannot be shown."""

from calculators.messages import Message


class FollowingError(Exception):
    status = 502
    is_progress = False  # nothing has gone wrong yet
    message: str

    def __init__(self, retry_after: int = 60) -> None:
        super().__init__(self.message)
        self.retry_after = retry_after


class NoSuchEventError(FollowingError):
    status = 404
    message = Message("chess-results has no event with this number. Check the link.")


class NoSuchPlayerError(FollowingError):
    status = 404
    message = Message("This event has no player with that start number.")


class SiteDownError(FollowingError):
    message = Message("chess-results is not answering just now.")


class SiteSlowError(FollowingError):
    status = 504
    message = Message("chess-results is taking too long to answer.")


class BackingOffError(FollowingError):
    message = Message("chess-results is overloaded, so we are leaving it alone for a while.")


class LedAwayError(FollowingError):
    message = Message("chess-results sent us on to an address that we do not follow.")


class OversizeError(FollowingError):
    message = Message("chess-results sent a page that is too large for us to read.")


class GarbledError(FollowingError):
    message = Message("chess-results sent a page that we cannot read.")


class RenumberedError(FollowingError):
    message = Message(
        "The event's pages disagree about its players: the arbiter may be changing the list."
    )


class FetchingError(FollowingError):
    status = 503
    is_progress = True
    message = Message("Fetching this event from chess-results…")


class CrowdedError(FollowingError):
    status = 503
    message = Message("Too many visitors are waiting for chess-results just now.")
