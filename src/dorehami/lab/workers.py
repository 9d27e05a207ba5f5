"""Plays a trial's games on this process, on several, or on a Dask cluster, and gives them back in order."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from dorehami import bots
from dorehami.errors import Problem
from dorehami.lab.trial import Outcome, Trial

# Starts a batch, and returns what waits for its outcomes.
Starter = Callable[[range], Callable[[], list[Outcome]]]

BATCHES_AHEAD = 4  # for each worker: enough to keep it busy, and few enough to keep memory flat
CONNECT_SECONDS = 10


def _batch_size(trial: Trial, games: int, workers: int) -> int:
    """A batch should take a moment: short for the progress bar, long against the cost of sending it."""
    quick = not trial.records and set(trial.bots) <= set(bots.LEVELS) - {"hard", "random"}
    return max(1, min(250 if quick else 4, games // (8 * workers)))


@contextmanager
def _processes(trial: Trial, jobs: int) -> Iterator[tuple[Starter, int]]:
    if jobs == 1:
        yield (lambda numbers: lambda: trial.play(numbers)), 1
        return
    import signal
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Ctrl-C is this process's to handle, or each worker would print its own traceback.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield (lambda numbers: pool.submit(trial.play, numbers).result), jobs
    except BrokenProcessPool:
        raise Problem("a worker process was killed, so the simulation stopped") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(trial: Trial, address: str) -> Iterator[tuple[Starter, int]]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise Problem('--cluster needs Dask: in the clone, run pip install ".[cluster]"') from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as fault:
        raise Problem(f"no Dask scheduler answers at {address}: {fault}") from None
    with client:
        # Dask plays a lost worker's batches again elsewhere, and a batch is the same wherever it runs.
        threads = max(2, sum(client.nthreads().values()))
        yield (lambda numbers: client.submit(Trial.play, trial, numbers, pure=False).result), threads


def outcomes(trial: Trial, games: int, jobs: int = 1, cluster: str | None = None) -> Iterator[Outcome]:
    with _cluster(trial, cluster) if cluster else _processes(trial, min(jobs, games)) as (start, workers):
        size = _batch_size(trial, games, workers)
        running: deque[Callable[[], list[Outcome]]] = deque()
        for first in range(0, games, size):
            running.append(start(range(first, min(first + size, games))))
            if len(running) >= BATCHES_AHEAD * workers:
                yield from running.popleft()()
        while running:
            yield from running.popleft()()
