"""Every way of installing and starting the site, each outside the checkout.

Usage: python -m tests.installs. It downloads packages, so it is not part of `make test`.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from ratingdesk.translations.translation import CODES
from tests.builders import events
from tests.builders.client import send, upload
from tests.builders.servers import HOST, ROOT, free_port, running


def check_site(port):
    assert b"1413" in send(port, "/game?rating=1400&opp=1500&res=W").body
    assert "+12,8" in (german := send(port, "/de/game?rating=1400&opp=1500&res=W").body.decode())
    assert "Berechnen" in german
    for code in CODES:
        assert b"Skip to content" not in send(port, f"/{code}/").body, code
    for path in ("/healthz", "/static/site.css", "/faq", "/landmarks"):
        assert send(port, path).status == 200, path
    assert upload(port, events.workbook(events.swiss(4, 2))).status == 200


def new_environment(folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    return folder / "venv" / "bin"


def installed_from(source, folder):
    scripts, port = new_environment(folder), free_port()
    subprocess.run([scripts / "pip", "install", "-q", source], check=True, cwd=folder)
    with running([str(scripts / "ratingdesk"), "--port", str(port)], port, cwd=folder):
        check_site(port)


def wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    built = next(folder.glob("*.whl"))
    catalogues = [name for name in zipfile.ZipFile(built).namelist() if "LC_MESSAGES" in name]
    assert sorted(catalogues) == [
        f"ratingdesk/translations/{code}/LC_MESSAGES/messages.mo" for code in CODES
    ]
    installed_from(built, folder)


def git_url(folder):
    installed_from(f"git+{ROOT.resolve().as_uri()}", folder)


def flask_run(_):
    port = free_port()
    with running([sys.executable, "-m", "flask", "--app", "app", "run", "--port", str(port)], port):
        check_site(port)


def dockerfile(folder):
    """Its COPY and pip steps, command and health check, on a free port of loopback."""
    scripts, port, source = new_environment(folder), free_port(), folder / "src"
    source.mkdir()
    settings = {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    text = text.replace("8000", str(port)).replace("0.0.0.0", HOST)
    steps = [line.split(maxsplit=1) for line in text.splitlines() if line.strip()]
    for instruction, rest in steps:
        if instruction == "COPY":
            *names, target = rest.split()
            for name in names:
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                    ROOT / name, source / target
                )
        elif instruction == "RUN" and rest.startswith("pip "):  # the rest needs an image's root
            subprocess.run(
                rest,
                shell=True,
                check=True,
                cwd=source,
                env=os.environ | settings,
                stdout=subprocess.DEVNULL,
            )
    shutil.rmtree(source)
    last = dict(steps)
    assert last["USER"].split(":")[0] not in ("0", "root")
    health = json.loads(last["HEALTHCHECK"].partition("CMD")[2])
    with running(json.loads(last["CMD"]), port, settings, cwd=folder) as server:
        subprocess.run(health, check=True, env=os.environ | settings)
        check_site(port)
        server.process.terminate()
        assert server.process.wait(timeout=10) == 0  # Docker's own patience


if __name__ == "__main__":
    for way in (wheel, git_url, flask_run, dockerfile):
        with tempfile.TemporaryDirectory() as name:
            way(Path(name))
        print(f"{way.__name__}: serves the site")
