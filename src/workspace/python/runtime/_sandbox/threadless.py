"""Lets asyncio, anyio and so TestClient work where there are no threads.

TestClient runs the app's event loop on a second thread, and FastAPI runs each plain `def`
endpoint on a third. Here the caller turns the loop while it waits, and "threads" run inline.
"""

import asyncio
import contextlib
import contextvars
import inspect
import time

import anyio.from_thread
import anyio.to_thread

__tracebackhide__ = True


class _Selector:
    """With no sockets, only a timer can wake the loop."""

    def select(self, timeout):
        if timeout is None:
            raise RuntimeError("deadlock: every task is waiting, and nothing can wake one")
        time.sleep(timeout)
        return []


class Loop(asyncio.BaseEventLoop):
    _selector = _Selector()

    def _process_events(self, _events):
        pass

    def _write_to_self(self):
        pass

    def run_in_executor(self, executor, func, *args):
        future = self.create_future()
        try:
            future.set_result(func(*args))
        except Exception as error:
            future.set_exception(error)
        return future


class _Pending:
    """A task, with the blocking `result` of a concurrent future."""

    def __init__(self, task):
        self._task = task

    def result(self, timeout=None):
        return self._task.get_loop().run_until_complete(self._task)

    def __getattr__(self, name):
        return getattr(self._task, name)


class _Portal:
    """The part of anyio's BlockingPortal that TestClient uses."""

    def __init__(self, loop):
        self._loop = loop

    def call(self, func, *args):
        return self.start_task_soon(func, *args).result()

    def start_task_soon(self, func, *args, name=None):
        async def run():
            result = func(*args)
            return await result if inspect.isawaitable(result) else result

        return _Pending(self._loop.create_task(run(), name=name))

    def start_task(self, func, *args, name=None):
        ready = self._loop.create_future()

        class Status:
            def started(self, value=None):
                ready.set_result(value)

        pending = self.start_task_soon(lambda: func(*args, task_status=Status()), name=name)
        first = asyncio.wait([ready, pending._task], return_when=asyncio.FIRST_COMPLETED)
        self._loop.run_until_complete(first)
        if not ready.done():
            pending.result()
            raise RuntimeError("the task ended without calling task_status.started()")
        return pending, ready.result()


@contextlib.contextmanager
def _start_blocking_portal(*_args, **_kwargs):
    if asyncio._get_running_loop():
        raise RuntimeError(
            "TestClient inside async code needs a thread, which is not modelled in this sandbox. "
            "Use a plain def, or httpx.AsyncClient with ASGITransport."
        )
    with asyncio.Runner(loop_factory=Loop) as runner:
        yield _Portal(runner.get_loop())


async def _run_sync(func, *args, **_options):
    return contextvars.copy_context().run(func, *args)


class _Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = Loop


def install():
    # Pyodide's own loop is the browser's, which is always running and cannot be waited on.
    asyncio._set_running_loop(None)
    asyncio.events._set_event_loop_policy(_Policy())
    asyncio.run = asyncio.runners.run
    anyio.from_thread.start_blocking_portal = _start_blocking_portal
    anyio.to_thread.run_sync = _run_sync
