"""In a rush, storing work goes before marking it."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import Response
from fastapi.concurrency import run_in_threadpool

_STORING_THREADS = 4
_LONGEST_WAIT_SECONDS = 2


class Rush:
    def __init__(self) -> None:
        # Threads of its own, since all of the server's may be waiting for the engine.
        self._threads = ThreadPoolExecutor(_STORING_THREADS)
        self._storing = 0
        self._is_calm = asyncio.Event()
        self._is_calm.set()

    async def first(self, store: Callable[[], Response]) -> Response:
        self._storing += 1
        self._is_calm.clear()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, store)
        finally:
            self._storing -= 1
            if not self._storing:
                self._is_calm.set()

    async def afterwards(self, mark: Callable[[], Response]) -> Response:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                await self._is_calm.wait()
        return await run_in_threadpool(mark)
