"""compose.yaml, without an engine. `make lint` checks it against Compose's schema."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import yaml

from ratingdesk.settings import Settings
from tests.builders.client import send
from tests.builders.downloads import downloads
from tests.builders.servers import ROOT, site
from tests.ratinglist.lists import combined, zipped

COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())
SERVICES = COMPOSE["services"]


def test_it_fits_the_dockerfile():
    dockerfile = (ROOT / "Dockerfile").read_text()
    data, port = re.search(r"RATINGDESK_DATA=(\S+).*EXPOSE (\d+)", dockerfile, re.DOTALL).groups()
    (volume,) = COMPOSE["volumes"]
    for service in SERVICES.values():
        assert (service["volumes"], service["restart"]) == ([f"{volume}:{data}"], "unless-stopped")
        assert service["mem_limit"]
    assert SERVICES["site"]["ports"][0].endswith(f":{port}")


def test_every_setting_is_passed_on():
    passed = {name for service in SERVICES.values() for name in service["environment"]}
    settings = {f"RATINGDESK_{name.upper()}" for name in Settings.__match_args__}
    assert passed == settings - {"RATINGDESK_DATA"}


def test_the_list_services_command_gives_a_running_site_its_list(tmp_path):
    with downloads() as fide, site({"RATINGDESK_DATA": str(tmp_path)}) as server:
        fide.put("players_list.zip", zipped(combined()))
        environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "RATINGDESK_DATA": str(tmp_path),
            "RATINGDESK_FIDE_DOWNLOADS": fide.url,
        }
        command, deadline, month = SERVICES["list"]["command"], time.monotonic() + 30, None
        with subprocess.Popen(command, env=environment, start_new_session=True) as updater:
            try:
                while not month and time.monotonic() < deadline:
                    time.sleep(0.1)
                    month = json.loads(send(server.port, "/api/v1/status").body)["list_month"]
                assert (month, updater.poll()) == ("2026-03", None)
            finally:
                os.killpg(updater.pid, signal.SIGTERM)
