"""Starting and stopping the servers that benchmarks and tests measure, on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-c", "from ratingdesk.cli import main; main()")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def peak_megabytes(self) -> float:
        return self._status("VmHWM") / 1024

    @property
    def megabytes(self) -> float:
        return self._status("VmRSS") / 1024

    @property
    def threads(self) -> int:
        return self._status("Threads")

    @property
    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _status(self, name: str) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{name}:")[1].split()[0])

    @property
    def sockets(self) -> int:
        return sum(each.is_socket() for each in Path(f"/proc/{self.process.pid}/fd").iterdir())

    @property
    def children(self) -> list[int]:
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(child) for each in lists for child in each.read_text().split()]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str], port: int, settings: Mapping[str, str] | None = None, cwd: Path = ROOT
) -> Iterator[Server]:
    """From when the command listens on the port."""
    with subprocess.Popen(
        command, cwd=cwd, env={**os.environ, **(settings or {})}, stdout=subprocess.DEVNULL
    ) as process:
        try:
            _wait_for(process, port)
            yield Server(process, port)
        finally:
            process.terminate()


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 30
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection((HOST, port)).close()
        except OSError:
            time.sleep(0.05)
        else:
            return
    raise RuntimeError(f"{process.args!r} did not start.")


@contextmanager
def site(
    settings: Mapping[str, str] | None = None, wrapper: Sequence[str] = (), checkout: Path = ROOT
) -> Iterator[Server]:
    port = free_port()
    command = [*wrapper, *COMMAND, "--port", str(port)]
    with running(command, port, settings, checkout) as server:
        yield server
