"""What a player does and looks at."""

import re

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=15_000)
either_way = pytest.mark.parametrize("scripts", [True, False], ids=["script", "no-script"])


def enter(page, games, event=""):
    for row, game in enumerate(games.split(), 1):
        page.fill(f"#opp-{event}{row}", game[1:])
        page.select_option(f"#res-{event}{row}", game[0].strip("?"))


def figure(page):
    return page.locator(".figure")


def status(page):
    return page.get_by_role("status")


def calculate(page):
    page.get_by_role("button", name="Calculate").click()


def send(page):
    page.get_by_role("button", name=re.compile("Read my games|^Go$")).click()


def choose(page, content):
    page.set_input_files("#file", {"name": "event", "mimeType": "text/plain", "buffer": content})


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


class HeldReplies:
    """The script's requests get no reply until they are released."""

    def __init__(self, page):
        self.waiting = []
        page.route("**/*", self.hold)

    def hold(self, route):
        if self.waiting is None or route.request.resource_type != "fetch":
            route.continue_()
        else:
            self.waiting.append(route)

    def release(self):
        waiting, self.waiting = self.waiting, None
        for route in waiting:
            route.continue_()
