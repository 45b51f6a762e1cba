"""Runs an application in several processes that share one port."""

import contextlib
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from starlette.types import ASGIApp

from exactquiz.errors import QuizError
from exactquiz.web import server

# It must pickle.
Opener = Callable[[], AbstractContextManager[ASGIApp]]


def run_workers(opener: Opener, listener: socket.socket, count: int) -> None:
    """Serves until Ctrl-C or SIGTERM. A worker that is killed is replaced."""
    if count == 1:
        with contextlib.suppress(KeyboardInterrupt), opener() as app:
            server.run(app, listener)
        return

    def start() -> BaseProcess:
        arguments = opener, listener, gc.get_threshold()[0]
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=arguments)
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers = [start() for _ in range(count)]
    try:
        with contextlib.suppress(KeyboardInterrupt):
            while True:
                ended = wait([worker.sentinel for worker in workers])
                for index, worker in enumerate(workers):
                    if worker.sentinel in ended:
                        worker.join()
                        if (worker.exitcode or 0) > 0:
                            raise QuizError("A worker could not start, so the server has stopped.", "See above.")
                        workers[index] = start()
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(opener: Opener, listener: socket.socket, garbage_threshold: int) -> None:
    gc.set_threshold(garbage_threshold)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        run_workers(opener, listener, 1)
    except QuizError as error:
        sys.exit(f"Error: {error}")


def _stop_with_parent() -> None:
    """Otherwise it would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
