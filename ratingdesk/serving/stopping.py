"""waitress's loop, with a stop that answers first. Its own `run` drops what is not yet sent."""

import logging
import signal
import time
from collections.abc import Sequence
from typing import Any

from waitress import wasyncore
from waitress.server import BaseWSGIServer

from ratingdesk.serving.channel import Channel, resume_postponed

DRAIN_SECONDS = 8  # Docker kills after 10
_LAST_CALL_SECONDS = 3  # before the end, those who still wait are told to ask again
_STALLED_SECONDS = 1
_CROWD = 100  # connections, each of which slows every turn
_TURN_SECONDS = 0.2  # a signal does not cut a turn short

_log = logging.getLogger("ratingdesk")


def catch_signals() -> list[int]:
    """A list that gains each signal to stop."""
    signals: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda caught, _: signals.append(caught))
    return signals


def run(sockets: dict[int, Any], listeners: Sequence[BaseWSGIServer], signals: list[int]) -> None:
    """The first signal stops new connections, and a second ends the wait for those in hand."""
    while not signals:
        next_sweep = time.monotonic() + _STALLED_SECONDS
        while not signals and time.monotonic() < next_sweep:
            _turn(sockets)
        _sweep(_channels(sockets))
    for listener in listeners:
        # Refused at once, a proxy tries another copy. The listener's own `close` would also
        # close the pipe by which the workers wake this loop.
        wasyncore.dispatcher.close(listener)
    deadline = time.monotonic() + DRAIN_SECONDS
    while (busy := _close_idle(sockets)) and len(signals) == 1 and time.monotonic() < deadline:
        _turn(sockets, is_last_call=deadline - time.monotonic() < _LAST_CALL_SECONDS)
    if busy:
        _log.warning("Stopped with requests unanswered: %d.", busy)


def _turn(sockets: dict[int, Any], is_last_call: bool = False) -> None:
    resume_postponed(is_last_call)
    # Not select(), which stops at 1024 sockets.
    wasyncore.loop(_TURN_SECONDS, use_poll=True, map=sockets, count=1)


def _channels(sockets: dict[int, Any]) -> list[Channel]:
    return [each for each in sockets.values() if isinstance(each, Channel)]


def _sweep(channels: list[Channel]) -> None:
    for channel in channels:
        # A browser keeps its connection after an answer. A hall of them would take every one.
        is_crowded = len(channels) > min(_CROWD, channel.adj.connection_limit // 2)
        if channel.is_stalled() or (is_crowded and channel.is_unused(_STALLED_SECONDS)):
            channel.handle_close()


def _close_idle(sockets: dict[int, Any]) -> int:
    """Returns how many connections are left."""
    channels = _channels(sockets)
    idle = [channel for channel in channels if not _is_busy(channel)]
    for channel in idle:
        channel.handle_close()
    return len(channels) - len(idle)


def _is_busy(channel: Channel) -> bool:
    # A worker fills the buffer before it gives up the request, so these are read in this order.
    if channel.requests or channel.total_outbufs_len:
        return True
    is_arriving = channel.request is not None or channel.last_activity == channel.creation_time
    return is_arriving and time.time() - channel.last_activity < _STALLED_SECONDS
