"""The compressed bytes and requests of a first visit to a nine-round tournament page."""

import re

from flask import Flask

from benchmarks.throughput import QUERY
from ratingdesk.site.factory import create_app
from ratingdesk.translations.translation import CODES

_FETCHED = re.compile(r'<(?:link(?! rel="alternate")|script|img)\b[^>]*(?:href|src)="([^"]+)"')


def first_visit(app: Flask, encoding: str, root: str = "") -> dict[str, int]:
    """The size of each response's body."""
    client, page = app.test_client(), f"{root}/tournament?{QUERY}"
    assets = _FETCHED.findall(client.get(page).text)
    headers = {"Accept-Encoding": encoding}
    return {path: len(client.get(path, headers=headers).data) for path in (page, *assets)}


def main() -> None:
    for encoding in ("br", "gzip"):
        for root in ("", *(f"/{code}" for code in CODES)):
            sizes = first_visit(create_app(), encoding, root)
            total = sum(sizes.values()) / 1000
            print(f"{encoding} {root}/: {total:.1f} kB in {len(sizes)} requests")


if __name__ == "__main__":
    main()
