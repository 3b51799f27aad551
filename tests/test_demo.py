"""`make demo`, with rounds that take no time."""

import json
import re
import subprocess
import sys
import time
from datetime import date

import pytest

from demo import event
from demo.pages import TNR, pages_at
from ratingdesk.remote.assembly import assemble_event
from tests.builders.chess_results import Asked
from tests.builders.client import send
from tests.builders.servers import HOST, ROOT, free_port


@pytest.mark.parametrize(("progress", "paired"), [(4, 5), (4.5, 5), (8.99, 9), (9, 9), (50, 9)])
def test_the_event_can_be_read_at_any_moment(progress, paired):
    pages = pages_at(event.played(2026), progress, date(2026, 12, 1))
    snapshot = assemble_event(lambda path: pages[Asked(0, path, "").page], TNR)
    assert (snapshot.round, snapshot.is_finished, snapshot.notes) == (paired, progress >= 9, ())


def test_its_links_work_and_its_rounds_are_played():
    port = free_port()
    # `make demo` installs none of the tests' libraries.
    bare = "import sys; sys.modules.update(openpyxl=None, pytest=None); import demo.__main__"
    command = [sys.executable, "-c", bare, "--port", str(port), "--round-seconds", "0.5"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as demo:
        try:
            printed = ""
            while "Ctrl-C" not in printed and demo.poll() is None:
                printed += demo.stdout.readline()
            links = re.findall(rf"http://{HOST}:{port}(/\S*)", printed)
            assert [send(port, link).status for link in links] == [200] * 8
            assert b"Rating list by list" in send(port, links[3]).body
            deadline, junior = time.monotonic() + 30, {"finished": False}
            while not junior["finished"] and time.monotonic() < deadline:
                time.sleep(0.2)
                junior = json.loads(send(port, f"/api/v1{links[0]}").body)
            (player,) = junior["players"]
            assert (junior["finished"], player["k"], player["k_source"]) == (True, 40, "list")
        finally:
            demo.terminate()
    assert demo.returncode == 0
