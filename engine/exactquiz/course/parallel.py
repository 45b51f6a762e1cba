"""Runs one job for each student, on all cores where that pays."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

from exactquiz.errors import QuizError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

# Given a label and a number of steps, shows a bar; what it yields advances the bar.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

# A process takes about half a second to start, so each needs twice that much work.
_SECONDS_PER_WORKER = 1.0
_SECONDS_PER_CHUNK = 0.2

_job: Callable[[Any], Any]


def silent(label: str, length: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda steps: None)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def each(
    job: Callable[[Task], Outcome], tasks: Sequence[Task], seconds: float, label: str, progress: Progress
) -> Iterator[Outcome]:
    """The outcomes, in order. `seconds` is roughly what one task takes. The job and its tasks must pickle."""
    workers = min(_cores(), int(len(tasks) * seconds / _SECONDS_PER_WORKER))
    chunk = max(1, int(_SECONDS_PER_CHUNK / seconds))
    with progress(label, len(tasks)) as advance:
        for outcome in _in_processes(job, tasks, workers, chunk) if workers > 1 else map(job, tasks):
            advance(1)
            yield outcome


def _in_processes(job: Callable[[Task], Outcome], tasks: Sequence[Task], workers: int, chunk: int) -> Iterator[Outcome]:
    # Spawning works alike on every system, and shares neither our lock nor our open zips.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (job,))
    try:
        with _interrupts_held():
            outcomes = pool.map(_run, tasks, chunksize=chunk)
        yield from outcomes
    except BrokenProcessPool:
        raise QuizError("A worker process was killed.", "Run the command again to finish the job.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, and so print no traceback for a Ctrl-C while they start."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    gc.set_threshold(100_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _job(task)
