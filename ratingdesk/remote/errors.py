"""Why what another site holds cannot be shown."""

from calculators.messages import Message

USUAL_SITE = Message("chess-results")


class FollowingError(Exception):
    status = 502
    is_progress = False  # nothing has gone wrong yet
    parameter = "server"  # that is at fault
    message: Message

    def __init__(self, retry_after: int = 60, site: str = USUAL_SITE) -> None:
        self.message = Message(self.message.msgid, site=site)
        super().__init__(self.message)
        self.retry_after = retry_after


class NoSuchEventError(FollowingError):
    status = 404
    message = Message("chess-results has no event with this number. Check the link.")


class NoSuchPlayerError(FollowingError):
    status = 404
    message = Message("This event has no player with that start number.")


class NoSuchUserError(FollowingError):
    status, parameter = 404, "user"
    message = Message("{site} has no account of this name. Check the spelling.", site=USUAL_SITE)


class NoRatingError(NoSuchUserError):
    message = Message("This account is closed, or has played no rated games.")


class NotPlayedError(NoSuchUserError):
    message = Message("This account has no rated games at that speed. Look it up for the others.")


class SiteDownError(FollowingError):
    message = Message("{site} is not answering just now.", site=USUAL_SITE)


class SiteSlowError(FollowingError):
    status = 504
    message = Message("{site} is taking too long to answer.", site=USUAL_SITE)


class BackingOffError(FollowingError):
    message = Message(
        "{site} is overloaded, so we are leaving it alone for a while.", site=USUAL_SITE
    )


class LedAwayError(FollowingError):
    message = Message("{site} sent us on to an address that we do not follow.", site=USUAL_SITE)


class OversizeError(FollowingError):
    message = Message("{site} sent a page that is too large for us to read.", site=USUAL_SITE)


class GarbledError(FollowingError):
    message = Message("{site} sent a page that we cannot read.", site=USUAL_SITE)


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
    message = Message("Too many visitors are waiting for {site} just now.", site=USUAL_SITE)
