"""Several server processes on one listening socket. One that dies is replaced."""

import multiprocessing
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread

import django

from henshin.network import Address

_PAUSE_SECONDS = 0.5  # before a replacement, so that a worker that cannot start does not spin


def _stop_with(parent: BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _work(listener: socket.socket, moving: Address | None, demo_tokens: dict[str, tuple[int, str]]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_stop_with, args=[multiprocessing.parent_process()], daemon=True).start()
    django.setup()
    from henshin import demo, serving, welcome

    demo.tokens.update(demo_tokens)
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):  # noqa: PTH123 (the parent does the talking)
        if moving:
            Thread(target=welcome.follow_address, args=[moving], daemon=True).start()
        serving.run(listener)


def _keep(count: int, start: Callable[[], BaseProcess]) -> None:
    running: list[BaseProcess] = []
    try:
        while True:
            while len(running) < count:
                running.append(start())
            wait([worker.sentinel for worker in running])
            time.sleep(_PAUSE_SECONDS)
            for worker in [worker for worker in running if not worker.is_alive()]:
                print(f"A worker ended with status {worker.exitcode}, and is being replaced.", file=sys.stderr)
                running.remove(worker)
    finally:
        for worker in running:
            worker.terminate()
        for worker in running:
            worker.join()


def run(count: int, listener: socket.socket, moving: Address | None) -> None:
    """Serve until KeyboardInterrupt. `moving` is the address to follow, where invite links must."""
    from henshin import demo

    def start() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=[listener, moving, demo.tokens])
        worker.start()
        return worker

    _keep(count, start)
