"""The way from a link in the paste box to its event."""

from urllib.parse import urlencode

from flask import current_app, request, url_for

from ratingdesk.forms.addresses import query
from ratingdesk.forms.importing import ImportForm
from ratingdesk.remote.addresses import followed_in, links_in

_MOST_CHARACTERS, _MOST_LINES = 2000, 5  # more is a page or a list that happens to hold a link


def onward_to_event(form: ImportForm) -> str | None:
    """For a paste that could not be read as games."""
    text = (form.text.data or "").strip()
    is_short = len(text) <= _MOST_CHARACTERS and text.count("\n") < _MOST_LINES
    if not (current_app.config["FOLLOWER"] and is_short and (links := links_in(text))):
        return None
    endpoint = "following.json" if request.endpoint == "importing.json" else "following.page"
    try:
        numbers = followed_in(text)._asdict()
    except ValueError:
        return url_for(endpoint, link=" ".join(links))  # which says what is wrong with them
    chosen = {
        name: value
        for name, value in form.params().items()
        if name not in ("text", "html", "file", "find", "kept", "earlier") and not form[name].errors
    }
    kept = f"&{urlencode({'kept': form.kept.data})}" if form.kept.data else ""
    return f"{url_for(endpoint)}?{query(numbers | chosen)}{kept}"
