"""The apps that `uvicorn` is serving. Each keeps its own modules, and so its own data."""

import asyncio
import functools
import http.client
import sys

from .asgi import Lifespan, exchange, log
from .threadless import Loop
from .tracebacks import exit_status

STARTUP_FAILED = 3
KILLED = 137

_servers = {}


def _load(target):
    def fail(reason):
        log("ERROR", f"Error loading ASGI app. {reason}")
        sys.exit(STARTUP_FAILED)

    module, _, attribute = target.partition(":")
    if not module or not attribute:
        fail(f'Import string "{target}" must be in format "<module>:<attribute>".')
    try:
        __import__(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        fail(f'Could not import module "{module}".')
    try:
        return functools.reduce(getattr, attribute.split("."), sys.modules[module])
    except AttributeError:
        fail(f'Attribute "{attribute}" not found in module "{module}".')


class _Server:
    def __init__(self, process):
        self.process = process
        self.runner = asyncio.Runner(loop_factory=Loop)

    def start(self, target):
        self._app = _load(target)
        self._lifespan = Lifespan(self._app)
        if not self.runner.run(self._lifespan.announce("startup")):
            sys.exit(STARTUP_FAILED)
        return {}

    def answer(self, request):
        response = self.runner.run(exchange(self._app, request, self._lifespan.state))
        reason = http.client.responses.get(response["status"], "")
        line = f"{request['method']} {request['target']} HTTP/1.1"
        print(f'INFO:     127.0.0.1:{request["clientPort"]} - "{line}" {response["status"]} {reason}')
        return {"response": response | {"reason": reason}}

    def stop(self):
        log("INFO", "Shutting down")
        self.runner.run(self._lifespan.announce("shutdown"))
        sys.exit(0)


def _step(key, action):
    """The outcome has an `exitCode` only if the server has ended."""
    server = _servers.get(key)
    if not server:
        log("ERROR", "The sandbox restarted Python, which ended this server.")
        return {"exitCode": KILLED}
    with server.process.running():
        try:
            return action(server)
        except BaseException as error:
            del _servers[key]
            status = exit_status(error)
            server.runner.close()
            return {"exitCode": status}


def start(key, process, target):
    _servers[key] = _Server(process)
    return _step(key, lambda server: server.start(target))


def answer(key, request):
    return _step(key, lambda server: server.answer(request))


def stop(key):
    return _step(key, _Server.stop)
