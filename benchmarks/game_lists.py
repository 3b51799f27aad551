"""How the reading of a list of games grows."""

import time

from ratingdesk.readers import registry
from tests.builders.events import pgn, swiss, trf
from tests.builders.game_lists import GAME_LIST_WRITERS


def _seconds(data: bytes) -> float:
    """The processor time from bytes to players, as the best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        registry.read(data)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    print("| Format | 300 players | 3,000 players | Ratio |")
    for write in (pgn, trf, *GAME_LIST_WRITERS.values()):
        small, large = (_seconds(write(swiss(size))) for size in (300, 3000))
        print(f"| {write.__name__} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |")


if __name__ == "__main__":
    main()
