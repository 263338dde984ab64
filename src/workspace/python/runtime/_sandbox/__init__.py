"""Makes one long-lived interpreter behave like a new `python` process for each command."""

import json
import os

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
    """Loads the libraries. They import much of themselves only on first use, so this uses them."""
    test = os.path.join(os.path.dirname(__file__), "warm_up.py")
    process = Process(cwd="/tmp", env={}, paths={"before": [], "after": []})
    command.run(process, ["pytest", test])
