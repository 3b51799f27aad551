"""Calendar months, which pick the rules in force."""

from typing import NamedTuple

from calculators.messages import Language, Wording

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class Month(NamedTuple):
    year: int
    month: int

    @classmethod
    def parse(cls, text: str) -> "Month":
        """From `YYYY-MM`."""
        year, month = text.split("-")
        return cls(int(year), int(month))

    def __str__(self) -> str:
        return f"{self.year}-{self.month:02}"

    @property
    def name(self) -> str:
        name = _MonthName(f"{MONTH_NAMES[self.month - 1]} {self.year}")
        name.month = self
        return name

    def following(self) -> "Month":
        return Month(self.year + self.month // 12, self.month % 12 + 1)

    def previous(self) -> "Month":
        return Month(self.year - (self.month == 1), (self.month - 2) % 12 + 1)

    def since(self, earlier: "Month") -> int:
        """How many months later this one is."""
        return 12 * (self.year - earlier.year) + self.month - earlier.month


class _MonthName(Wording):
    month: Month

    def in_language(self, language: Language) -> str:
        return language.month(*self.month)
