import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.builders.servers import site

PHONE = {"width": 375, "height": 740}


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright holds an event loop, and other tests need their own."""
    names = (
        os.environ.get("RATINGDESK_CHROMIUM", ""),
        "chromium-headless-shell",  # it opens a page in a fraction of the time
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not on PATH, and RATINGDESK_CHROMIUM does not name it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="session")
def server():
    with site() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens an address in a new browser at phone width. A script error fails the test."""
    contexts, errors = [], []

    def open_page(address, **options):
        contexts.append(
            browser.new_context(**{"base_url": server.url, "viewport": PHONE, **options})
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
