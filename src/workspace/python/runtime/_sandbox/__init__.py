"""Makes one long-lived interpreter behave like a new `python` process for each command."""

import importlib
import json

from . import command, platform, servers, threadless
from .process import Process

platform.install()
threadless.install()


def handle(task_json):
    """Serves a `Task` (see host.ts). What it prints goes to descriptors 1 and 2."""
    match json.loads(task_json):
        case {"kind": "command", "argv": argv, "stdin": stdin, "process": process}:
            outcome = {"exitCode": command.run(Process(**process, stdin=stdin), argv)}
        case {"kind": "serve", "server": key, "app": app, "process": process}:
            outcome = servers.start(key, Process(**process), app)
        case {"kind": "request", "server": key, "request": http_request}:
            outcome = servers.answer(key, http_request)
        case {"kind": "shutdown", "server": key}:
            outcome = servers.stop(key)
    return json.dumps(outcome)


def preload():
    """Does the slow imports before anyone is waiting for them."""
    for name in ("pytest", "fastapi.testclient"):
        importlib.import_module(name)
