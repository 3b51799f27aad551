"""The slowest calculator pages that the limits allow, against a nine-round tournament."""

import timeit
from functools import partial

from benchmarks import costly
from benchmarks.throughput import QUERY
from calculators.systems import SYSTEMS
from ratingdesk.site.factory import create_app


def main() -> None:
    client = create_app().test_client()

    def seconds(address: str) -> float:
        assert client.get(address).status_code == 200
        return min(timeit.repeat(partial(client.get, address), number=1, repeat=5))

    usual = seconds(f"/tournament?{QUERY}")
    published = f"/tournament?rating=1800{costly.most_games()}&published=77.7"
    for label, address in {
        "Explaining a published change": published,
        **{f"Target, {each.name}": costly.target(each.key) for each in SYSTEMS.values()},
        "Norm": costly.NORM,
    }.items():
        worst = seconds(address)
        print(f"| {label} | {worst:.2f} s | {worst / usual:.0f} |")


if __name__ == "__main__":
    main()
