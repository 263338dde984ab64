"""The server's side of ASGI, with no socket under it."""

import asyncio
import sys
from urllib.parse import unquote

from .tracebacks import show

SERVER_ERROR = {
    "status": 500,
    "headers": [("content-type", "text/plain; charset=utf-8"), ("content-length", "21")],
    "body": "Internal Server Error",
}


def log(level, message):
    print(f"{level + ':':<10}{message}", file=sys.stderr)


class Lifespan:
    def __init__(self, app):
        self.state = {}
        self._inbox, self._outbox = asyncio.Queue(), asyncio.Queue()
        self._app = app
        self._task = None

    async def _run(self):
        scope = {"type": "lifespan", "asgi": {"version": "3.0"}, "state": self.state}
        try:
            await self._app(scope, self._inbox.get, self._outbox.put)
        except Exception:
            # The protocol is optional, and an app that speaks it has already sent its failure.
            pass
        await self._outbox.put({"type": "ended"})

    async def announce(self, event):
        """Sends "startup" or "shutdown", and returns whether the app handled it without failing."""
        self._task = self._task or asyncio.create_task(self._run())
        log("INFO", f"Waiting for application {event}.")
        await self._inbox.put({"type": f"lifespan.{event}"})
        reply = {"type": "ended"} if self._task.done() else await self._outbox.get()
        if reply["type"].endswith(".failed"):
            log("ERROR", reply.get("message", ""))
            log("ERROR", f"Application {event} failed. Exiting.")
            return False
        log("INFO", f"Application {event} complete.")
        return True


def _scope(request, state):
    path, _, query = request["target"].partition("?")
    return {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.3"},
        "http_version": "1.1",
        "scheme": "http",
        "method": request["method"],
        "root_path": "",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in request["headers"]],
        "client": ("127.0.0.1", request["clientPort"]),
        "server": ("127.0.0.1", request["port"]),
        "state": dict(state),
    }


async def exchange(app, request, state):
    """Gives the app one request, and returns its response."""
    unread = [{"type": "http.request", "body": request["body"].encode(errors="replace")}]
    head, chunks, answered = {}, [], asyncio.Event()

    async def receive():
        if unread:
            return unread.pop()
        await answered.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        if message["type"] == "http.response.start":
            head.update(message)
        elif message["type"] == "http.response.body":
            chunks.append(bytes(message.get("body", b"")))
            if not message.get("more_body"):
                answered.set()

    try:
        await app(_scope(request, state), receive, send)
    except Exception as error:
        log("ERROR", "Exception in ASGI application")
        show(error)
    if not head:
        return SERVER_ERROR
    headers = [[text.decode("latin-1") for text in pair] for pair in head.get("headers", [])]
    body = b"".join(chunks).decode(errors="replace")
    return {"status": head["status"], "headers": headers, "body": body}
