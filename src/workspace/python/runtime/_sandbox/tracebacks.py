import os
import sys
import traceback

OURS = (os.path.dirname(__file__), "<frozen importlib")


def _drop_our_frames(report):
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(OURS)]
    for linked in (report.__cause__, report.__context__, *(report.exceptions or [])):
        if linked:
            _drop_our_frames(linked)


def show(error):
    """Prints an exception as Python would if the sandbox were not there."""
    report = traceback.TracebackException.from_exception(error)
    _drop_our_frames(report)
    report.print(file=sys.stderr)


def exit_status(error):
    """Reports an exception that ends a process, and returns the status that it ends with."""
    if not isinstance(error, SystemExit):
        show(error)
        return 130 if isinstance(error, KeyboardInterrupt) else 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) % 256
    print(error.code, file=sys.stderr)
    return 1
