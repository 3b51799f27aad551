"""A small invented list, in each of FIDE's layouts."""

import io
import zipfile

from calculators.months import Month
from ratingdesk.ratinglist import loading
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.builders.ratinglist import HEADER, Invented

MARCH = Month(2026, 3)
PEOPLE = (
    Invented(101, "Lindqvist, Asa", "SWE", (1650, 40), 2012, (1700, 20), sex="F", flag="w"),
    Invented(102, "Mueller, Joerg", "GER", (2313, 10), 1970, (2200, 20), (2150, 20), title="GM"),
    Invented(103, "O'Neil, Sam", "IRL", (1900, 20), 1988),
    Invented(104, "Twin, Kim", "ENG", (1488, 40), 2012),
    Invented(105, "Twin, Kim", "ENG", (1488, 20), 1990),
    Invented(106, "Twin, Kim", "ENG", (1800, 40), 2011),
    Invented(107, "Twin, Kim", "AUS", (0, 0), 2016),
    Invented(108, "Twin, Kim", "CAN", (2100, 20), 1950, flag="i"),
    Invented(109, "Blank-Kay, Jo", "CZE", (1777, 0), 2013),
    Invented(110, "Ageless", "KEN", (1604, ""), 0),
    Invented(111, "Arbiter, Al", "TUR", (1923, 20), 1974, other_titles="SI,FI,LSI,SLI,NA"),
    Invented(
        112, "Trainer, Ty", "TUR", (1924, 40), 2010, other_titles="SI,FI,LSI,SLI,NA,FT",
        arena_title="AFM", flag="i",
    ),
    Invented(113, "Quick, Ray", "ITA", (0, 0), 1985, (1688, 20), (1702, 40)),
)  # fmt: skip


def combined(people=PEOPLE):
    return "".join(f"{line}\r\n" for line in (HEADER, *(each.line() for each in people)))


def one_speed(speed, month="MAR26", people=PEOPLE):
    header = f"{HEADER.partition('SRtng')[0]}{month} Gms K  B-day Flag"
    lines = (each.line([speed]) for each in people if getattr(each, speed)[0])
    return "".join(f"{line}\r\n" for line in (header, *lines))


def zipped(text, name="players_list_foa.txt", day=(2026, 3, 5)):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name, (*day, 0, 0, 0)), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()


class Host:
    """A data folder, and a site that is running on it."""

    def __init__(self, folder):
        self.folder, self.lists = folder, RatingLists(folder / "data")
        self.client = create_app(Settings(data=self.lists.folder)).test_client()

    def load(self, data=None, month=MARCH, name="list.txt", **options):
        data = combined() if data is None else data
        path = self.folder / name
        path.write_bytes(data.encode("latin-1") if isinstance(data, str) else data)
        with loading.workshop(self.lists) as work:
            return loading.load(self.lists, work, [path], month, **options)

    def search(self, q, **options):
        return self.client.post("/api/v1/players", data={"q": q, **options})

    def ids(self, q, **options):
        return [each["id"] for each in self.search(q, **options).json["players"]]

    def everyone(self):
        return [found for each in PEOPLE for found in self.search(each.id).json["players"]]
