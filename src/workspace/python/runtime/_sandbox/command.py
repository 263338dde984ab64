"""The `python` command line."""

import atexit
import gc
import linecache
import os
import runpy
import sys

from .tracebacks import exit_status

# These flags change nothing here: output is line-buffered, and bytecode is never written.
IGNORED_FLAGS = ("-u", "-B")


def _fail(message, status=2):
    print(f"python: {message}", file=sys.stderr)
    sys.exit(status)


def _execute(source, filename):
    exec(compile(source, filename, "exec"), vars(sys.modules["__main__"]))


def _run_file(name):
    path = os.path.abspath(name)
    if os.path.isdir(path):
        sys.path.insert(0, path)
        return runpy.run_path(path, run_name="__main__")
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        _fail(f"can't open file {path!r}: {error.strerror}")
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    sys.modules["__main__"].__file__ = path
    _execute(source, path)


def _dispatch(args):
    match args:
        case [flag, *rest] if flag in IGNORED_FLAGS:
            _dispatch(rest)
        case ["-V" | "--version", *_]:
            print("Python", sys.version.split()[0])
        case ["-c" | "-m" as flag]:
            _fail(f"Argument expected for the {flag} option")
        case ["-c", source, *rest]:
            sys.argv = ["-c", *rest]
            sys.path.insert(0, "")
            linecache.cache["<string>"] = (len(source), None, source.splitlines(True), "<string>")
            _execute(source, "<string>")
        case ["-m", module, *rest]:
            sys.argv = ["-m", *rest]
            sys.path.insert(0, os.getcwd())
            runpy._run_module_as_main(module)
        case [] | ["-", *_]:
            sys.argv = args or [""]
            sys.path.insert(0, "")
            _execute(sys.stdin.buffer.read(), "<stdin>")
        case [flag, *_] if flag.startswith("-"):
            _fail(f"the option {flag} is not modelled in this sandbox")
        case [name, *_]:
            sys.argv = args
            _run_file(name)


def _run_pytest(args):
    """Unlike `python -m pytest`, the `pytest` script leaves the current directory off the path."""
    import pytest

    sys.argv = ["pytest", *args]
    sys.exit(pytest.main())


def run(process, argv):
    """Runs `python` or `pytest` to its end, and returns its exit status."""
    program, *args = argv
    with process.running():
        try:
            (_run_pytest if program == "pytest" else _dispatch)(args)
            return 0
        except BaseException as error:
            return exit_status(error)
        finally:
            atexit._run_exitfuncs()
            # A file that was left open is flushed when its last reference goes.
            vars(sys.modules["__main__"]).clear()
            gc.collect(1)
