"""Brings the lists up to date from FIDE's folder of downloads."""

import hashlib
from contextlib import suppress
from itertools import islice
from pathlib import Path

from calculators.fide.rules import SPEEDS
from calculators.months import Month
from ratingdesk import clock
from ratingdesk.ratinglist import files, loading
from ratingdesk.ratinglist.download import Downloads, refusal
from ratingdesk.ratinglist.layout import MONTH_CODES
from ratingdesk.ratinglist.loading import Progress
from ratingdesk.ratinglist.model import ListError
from ratingdesk.ratinglist.store import COLUMNS, RatingLists

COMBINED, _STANDARD = "players_list.zip", "standard_rating_list.zip"
_RATING = COLUMNS.split(", ").index(SPEEDS[0])
_COMPARED = 2000  # players
# A month changes far more ratings than this, and FIDE's corrections within it far fewer.
_CORRECTED_SHARE, _CORRECTED_PLAYERS = 0.02, 4


def update(lists: RatingLists, downloads: Downloads, say: Progress) -> Month | None:
    """Loads the newest list. None if it is held already."""
    receipt = lists.folder / "fide-update.txt"
    noted = receipt.read_text(errors="replace").splitlines() if receipt.exists() else []
    # A store that was dropped, replaced or damaged since is not what was downloaded.
    is_intact = any(_digest(lists.path(month)) in noted for month in lists.months[-1:])
    if is_intact and (edition := downloads.edition(COMBINED)) and edition in noted:
        return None
    if not (saved := downloads.save(COMBINED)):
        raise refusal(f"{downloads.base} has no list.")
    content, month = _digest(saved.path), None
    if not (is_intact and content in noted):
        stated = _month_of(saved.path, downloads, say)
        month = loading.load(lists, downloads.folder, [saved.path], stated, say=say)
    stored = _digest(lists.path(month or lists.months[-1]))
    receipt.write_text(f"{saved.edition}\n{content}\n{stored}\n")
    return month


def update_month(lists: RatingLists, downloads: Downloads, month: Month, say: Progress) -> Month:
    """FIDE keeps a given month only as one list for each speed."""
    code = f"{MONTH_CODES[month.month - 1]}{month.year % 100:02}"
    found = [saved for speed in SPEEDS if (saved := downloads.save(f"{speed}_{code}frl.zip"))]
    if not found and abs(month.since(clock.this_month())) <= 1:  # not yet archived
        saved = downloads.save(COMBINED)
        found = [saved] if saved and _month_of(saved.path, downloads, say) == month else []
    if not found:
        raise ListError(f"{downloads.base} has no list of {month}.")
    return loading.load(lists, downloads.folder, [each.path for each in found], month, say=say)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _month_of(combined: Path, downloads: Downloads, say: Progress) -> Month:
    """The combined list has only its date to go by, but the standard list's header names one."""
    named, ratings = None, {}
    with suppress(ListError):
        if saved := downloads.save(_STANDARD):
            with files.opened(saved.path) as file:
                ratings = {row[0]: row[_RATING] for row in islice(file.lines, _COMPARED)}
                named = None if file.dated else file.month
    if named and _has_ratings(combined, named, ratings):
        say(f"The standard list's header confirms {named}")
        return named
    with files.opened(combined) as file:
        if file.month == named:
            raise ListError("FIDE's files disagree, as it is changing lists. Try again tomorrow.")
        say(f"The file is dated {file.dated}, so it is taken for {file.month}")
        return file.month


def _has_ratings(combined: Path, month: Month, ratings: dict[int | str, int | str]) -> bool:
    """FIDE does not replace its files all at once."""
    with files.opened(combined, month) as file:
        rows = list(islice((r for r in file.lines if r[0] in ratings), len(ratings)))
    changed = sum(row[_RATING] != ratings[row[0]] for row in rows)
    return changed <= max(_CORRECTED_PLAYERS, _CORRECTED_SHARE * len(rows))
