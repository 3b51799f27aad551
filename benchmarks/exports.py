"""How the cost of an online account's export grows."""

import time

from calculators.online.history import rating_history
from ratingdesk.readers.model import Options
from ratingdesk.readers.online import export
from ratingdesk.readers.sources.document import Document
from tests.builders.exports import EXPORT_WRITERS


def _seconds(data: bytes) -> float:
    """The processor time from text to history."""
    document, start = Document(data.decode()), time.process_time()
    reading = export.read(document, Options())
    assert reading
    for speed, games in reading.entries[0].history:
        rating_history(str(reading.facts.system), speed, games)
    return time.process_time() - start


def main() -> None:
    print("| Format | 15,000 games | 150,000 games | Ratio |")
    for name, write in EXPORT_WRITERS.items():
        small, large = (_seconds(write(games)) for games in (15_000, 150_000))
        print(f"| {name} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |")


if __name__ == "__main__":
    main()
