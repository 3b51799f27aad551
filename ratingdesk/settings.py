"""The settings that a host gives in environment variables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from calculators.systems import SYSTEMS

SMALL_IMPORTS = 3  # at a time, beside the large ones. A few kilobytes can be slow to read too
_OTHER_THREADS = 4  # one for heavy calculations, one for events' tables, and two that stay free
_LONGEST_NAME = 60
_FIDE_DOWNLOADS = "https://ratings.fide.com/download/"

NAME = "Rating Desk"
CHESS_RESULTS = "https://chess-results.com"
REAL_SITES = {
    "chess_results": CHESS_RESULTS,
    "lichess": "https://lichess.org",
    "chesscom": "https://api.chess.com",
}


class SettingError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Settings:
    site_name: str = NAME
    default_system: str = ""  # of blank forms
    legal_url: str = ""
    issues_url: str = ""
    proxies: int = 0
    max_imports: int = 2
    threads: int = 9
    connections: int = 2000
    chess_results: str = ""  # the base address that events are fetched from, if any
    lichess: str = ""  # and those that usernames are looked up at
    chesscom: str = ""
    data: Path | None = None
    fide_downloads: str = _FIDE_DOWNLOADS

    @property
    def data_folder(self) -> Path:
        return self.data or platformdirs.user_data_path("ratingdesk", appauthor=False)

    @property
    def online_sites(self) -> dict[str, str]:
        """The base address of each that is turned on, by its system's key."""
        sites = {"chesscom": self.chesscom, "lichess": self.lichess}
        return {key: base for key, base in sites.items() if base}

    @property
    def worker_threads(self) -> int:
        """Slow requests may never take every thread, or ordinary pages would wait for them."""
        return max(self.threads, self.max_imports + SMALL_IMPORTS + _OTHER_THREADS)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        def text(name: str) -> str:
            return environment.get(_variable(name), "").strip() or str(getattr(cls(), name) or "")

        def number(name: str, lowest: int) -> int:
            digits = text(name) or "0"
            if not digits.isdecimal() or int(digits) < lowest:
                raise SettingError(f"{_variable(name)} must be a whole number, {lowest} or more.")
            return int(digits)

        def address(name: str, *other_starts: str) -> str:
            starts = ("https://", "http://", *other_starts)
            if text(name) and not text(name).lower().startswith(starts):
                raise SettingError(f"{_variable(name)} must start with {' or '.join(starts)}")
            return text(name)

        def base(name: str) -> str:
            return _base_address(name, text(name))

        site_name, system = text("site_name"), text("default_system").lower()
        if len(site_name) > _LONGEST_NAME or not " ".join(site_name.split()).isprintable():
            raise SettingError(f"RATINGDESK_SITE_NAME must be up to {_LONGEST_NAME} letters.")
        if system and system not in SYSTEMS:
            raise SettingError(f"RATINGDESK_DEFAULT_SYSTEM must be one of {', '.join(SYSTEMS)}.")
        return cls(
            site_name=site_name,
            default_system=system,
            legal_url=address("legal_url", "/"),
            data=Path(text("data")).expanduser() if text("data") else None,
            fide_downloads=address("fide_downloads"),
            issues_url=address("issues_url", "mailto:"),
            proxies=number("proxies", 0),
            max_imports=number("max_imports", 1),
            threads=number("threads", 1),
            connections=number("connections", 10),
            chess_results=base("chess_results"),
            lichess=base("lichess"),
            chesscom=base("chesscom"),
        )


def _variable(name: str) -> str:
    return f"RATINGDESK_{name.upper()}"


def _base_address(name: str, text: str) -> str:
    if text.casefold() in ("", "off"):
        return ""
    if text.casefold() == "on":
        return REAL_SITES[name]
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[\w./-]*)?", text):
        raise SettingError(
            f"{_variable(name)} must be on, off, or an address like http://127.0.0.1:8010."
        )
    return text.rstrip("/")
