"""What the cache needs to know of anything that it keeps."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Fetched:
    fetched: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))

    @property
    def age_seconds(self) -> int:
        return max(0, int((datetime.now(UTC) - self.fetched).total_seconds()))

    @property
    def weight(self) -> int:
        """The rows and games that it holds in memory."""
        return 1

    @property
    def is_finished(self) -> bool:
        """If so, it stays fresh for longer."""
        return False

    def after(self, old: Self) -> Self:
        """With whatever it keeps of the copy that it replaces."""
        return self
