"""The lists of the running site."""

from flask import current_app

from ratingdesk.ratinglist.store import RatingLists


def rating_lists() -> RatingLists:
    lists: RatingLists = current_app.config["RATING_LISTS"]
    return lists
