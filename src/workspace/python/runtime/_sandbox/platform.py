"""What the sandbox's operating system lacks, said clearly."""

import errno
import os
import socket
import sys
import time

__tracebackhide__ = True

_sleep = time.sleep


def _refuse_network(*_args, **_kwargs):
    raise OSError(errno.ENETUNREACH, "the network is not modelled in this sandbox")


def _refuse_subprocess(*_args, **_kwargs):
    raise OSError(errno.ENOTSUP, "subprocesses are not modelled in this sandbox")


def _interruptible_sleep(seconds):
    """Sleeps in short steps, because Python can only be interrupted between instructions."""
    end = time.monotonic() + seconds
    _sleep(min(seconds, 0))
    while (left := end - time.monotonic()) > 0:
        _sleep(min(left, 0.002))


def install():
    # A cached module would outlive an edit made within the same second.
    sys.dont_write_bytecode = True
    time.sleep = _interruptible_sleep
    os._exit = sys.exit

    # These replacements only give a clear error. Isolation comes from the sandboxed frame.
    os.system = _refuse_subprocess
    for name in ("bind", "connect", "connect_ex", "sendto"):
        setattr(socket.socket, name, _refuse_network)
