"""Finds a bookmark's player, whatever start number they have by now."""

from contextlib import suppress

from calculators.messages import Message
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.cache import Copy
from ratingdesk.remote.errors import GarbledError, NoSuchEventError, NoSuchPlayerError
from ratingdesk.remote.follower import Follower
from ratingdesk.remote.who import number_of


class PlayerGoneError(NoSuchPlayerError):
    message = Message("That player is no longer in this event, or is there under another name.")


def located(
    follower: Follower, followed: Followed, who: str | None, asks_again: bool = False
) -> tuple[Followed, Copy]:
    if who is None:
        return followed, follower.copy(followed, asks_again)
    # Where the event's tables cannot be read, the card at the old number may still be theirs.
    with suppress(GarbledError, NoSuchEventError):
        whos = follower.copy(Followed(followed.tnr), asks_again).snapshot.whos
        followed = followed._replace(snr=number_of(who, whos, followed.snr))
        if followed.snr is None:
            raise PlayerGoneError
    copy = follower.copy(followed, asks_again)
    if followed.snr and number_of(who, copy.snapshot.whos, followed.snr) != followed.snr:
        raise PlayerGoneError
    return followed, copy
