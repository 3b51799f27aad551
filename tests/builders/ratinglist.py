"""Made-up lines of FIDE's list."""

import io
import random
import zipfile
from collections.abc import Iterable, Iterator
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

HEADER = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
    "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
FEDERATIONS = "ENG IND RUS FRA ESP GER IRI TUR POL ITA USA BRA SRI KAZ NOR ISL".split()  # noqa: SIM905


class Invented(NamedTuple):
    id: int
    name: str
    fed: str = "ENG"
    standard: tuple[object, object] = ("", "")  # the rating and K
    born: int = 1980
    rapid: tuple[object, object] = ("", "")
    blitz: tuple[object, object] = ("", "")
    sex: str = "M"
    title: str = ""
    flag: str = ""
    other_titles: str = ""
    arena_title: str = ""

    def line(self, speeds: Iterable[str] = ("standard", "rapid", "blitz")) -> str:
        figures = (getattr(self, speed) for speed in speeds)
        return (
            f"{self.id:<15}{self.name:61}{self.fed:4}{self.sex:4}{self.title:10}"
            f"{self.other_titles:15}{self.arena_title:4}"
            + "".join(f"{rating:<6}{'0' if rating else '':4}{k:<3}" for rating, k in figures)
            + f"{self.born:<6}{self.flag:4}"
        )


def invented(count: int) -> Iterator[Invented]:
    """As in the real list, 59% are unrated, and the commonest names are shared by thousands."""
    dice = random.Random(1)
    syllables = ["".join(pair) for pair in product("bdfghjklmnprstvz", "aeiou")]

    def pool(size: int, offset: int) -> Iterator[str]:
        words = [
            "".join(dice.choices(syllables, k=dice.randint(2, 4))).title()
            + dice.choice(("", "", "n", "r", "v", "s", "el"))
            for _ in range(size)
        ]
        weights = list(accumulate(1 / (rank + offset) for rank in range(size)))
        return iter(dice.choices(words, cum_weights=weights, k=count))

    ids = dice.sample(range(100_000, 99_000_000), count)
    for fide_id, last, first in zip(ids, pool(400_000, 10), pool(40_000, 3), strict=True):
        rating = int(dice.triangular(1400, 2600, 1450)) if dice.random() > 0.59 else 0
        born = dice.randint(1940, 2019)
        k = 10 if rating >= 2400 else 40 if born >= 2008 else 20
        standard, rapid, blitz = (
            (rating + more, k) if rating and dice.random() < share else (0, 0)
            for more, share in ((0, 0.7), (11, 0.6), (23, 0.4))
        )
        yield Invented(
            fide_id,
            f"{last}, {first}",
            dice.choice(FEDERATIONS),
            standard,
            born,
            rapid,
            blitz,
            title="FM" if rating >= 2300 else "",
            flag="i" if rating and dice.random() < 0.5 else "",
        )


def write_zip(path: Path, count: int) -> None:
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
        io.TextIOWrapper(archive.open("players_list_foa.txt", "w"), newline="\r\n") as text,
    ):
        text.write(f"{HEADER}\n")
        text.writelines(f"{each.line()}\n" for each in invented(count))
