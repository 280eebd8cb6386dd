"""Runs uvicorn until Ctrl-C or SIGTERM."""

import gc
import signal
import socket

import uvicorn

# isort: off (these import models, so Django must be set up first)
from combat import clock
from combat.live import relay
from henshin.asgi import application, pages
from henshin.backup import automatic
from henshin.discord import courier


def run(listener: socket.socket) -> None:
    """Return once the server has stopped and Django's threads have finished their last requests."""
    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=3,
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # a compressor for each viewer would outweigh all else that a socket holds
        ws_max_size=16_384,  # a longer move is posted
        ws_ping_interval=20,
        ws_ping_timeout=20,
    )
    gc.freeze()  # What is loaded by now lives for ever.
    gc.set_threshold(10_000)  # A move leaves no cycles, and at the usual 700 the search for them takes 3% of it.
    gc.enable()
    server = uvicorn.Server(config)
    # uvicorn raises a signal again once it has stopped for it. These handlers let the tidying up run to its end.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    with relay.running(), clock.running(), courier.running(), automatic.running():
        server.run([listener])
    pages.executor.shutdown()
