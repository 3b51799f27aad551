"""chess-results' pages, from whichever of its hosts it sends us to."""

from ratingdesk.remote.addresses import is_within
from ratingdesk.remote.errors import FollowingError, NoSuchEventError
from ratingdesk.remote.fetching import Fetcher


class MirrorFetcher(Fetcher):
    missing = NoSuchEventError
    _mirror = ""

    def get(self, path: str, accept: str = "*/*") -> str:
        """The mirror that answered last is asked first, which spares the site a redirect."""
        try:
            url, page = self._redirected((self._mirror or self._base) + path, accept)
        except FollowingError:
            self._mirror = ""
            raise
        mirror, found, _ = str(url.copy_with(query=None, fragment=None)).rpartition("/tnr")
        # Old events have a host of their own, which would not know the others.
        if found and not url.host.startswith("archive.") and self._may_follow(mirror):
            self._mirror = mirror
        return page

    def _may_follow(self, address: str) -> bool:
        return is_within(self._base, address)
