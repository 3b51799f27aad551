"""The dearest page of each mode that we could build, in nine-round tournaments."""

import gc
import sys
import time
import timeit
from functools import partial

from benchmarks import costly
from benchmarks.throughput import QUERY
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.factory import create_app

MOST = 300


def main() -> None:
    client = create_app().test_client()
    gc.set_threshold(50_000)  # as on the server

    def seconds(address: str, repeat: int) -> float:
        ask = partial(client.get, address)
        return min(timeit.repeat(ask, gc.enable, time.process_time, repeat, number=1))

    # The other modes take a few numbers only.
    addresses = [*(f"/{mode.slug}?{mode.example.query}" for mode in MODES), *costly.addresses()]
    addresses = [each for each in addresses if client.get(f"/api/v1{each}").status_code == 200]
    addresses.sort(key=partial(seconds, repeat=1), reverse=True)
    dearest = 0.0
    for mode in MODES:
        own = [each for each in addresses if each.startswith(f"/{mode.slug}?")][:3]
        cost, address = max(
            (seconds(each, 3) / seconds(f"/tournament?{QUERY}", 30), each) for each in own
        )
        print(f"| {mode.slug} | {cost:.0f} | {address[:60]} |")
        dearest = max(dearest, cost)
    if dearest > MOST:
        sys.exit(f"An address costs over {MOST} pages.")


if __name__ == "__main__":
    main()
