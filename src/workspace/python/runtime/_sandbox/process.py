"""Makes one long-lived interpreter behave like a new process for each command."""

import builtins
import contextlib
import importlib
import io
import linecache
import logging
import os
import sys
import types
import warnings

LIBRARIES = "/lib/"
LIBRARY_PATH = [entry for entry in sys.path if entry.startswith(LIBRARIES)]

PYTEST_OPTIONS = [
    # pytest's default capture and its faulthandler plugin duplicate file descriptors, which
    # does not work in this interpreter.
    "--capture=sys -p no:faulthandler",
    "-o cache_dir=/tmp/.pytest_cache",
    # These warnings come from how the sandbox loads its packages, and not from the project.
    "-W 'ignore:Module already imported:pytest.PytestAssertRewriteWarning'",
    "-W 'ignore:Using `httpx` with'",
    "-W 'ignore:The anyio.abc.BlockingPortal'",
]


def _is_project_module(module):
    """Project modules are unloaded after each command. Libraries stay, so a second run is fast."""
    attributes = getattr(module, "__dict__", {})
    places = [attributes.get("__file__"), *(attributes.get("__path__") or [])]
    return any(isinstance(place, str) and not place.startswith(LIBRARIES) for place in places)


def _take_modules():
    taken = {name: module for name, module in list(sys.modules.items()) if _is_project_module(module)}
    for name in taken:
        del sys.modules[name]
    return taken


def _take_logging():
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    taken = {
        logger: (logger.handlers, logger.level)
        for logger in loggers
        if isinstance(logger, logging.Logger)
    }
    for logger in taken:
        logger.handlers = []
        logger.setLevel(logging.WARNING if logger is logging.root else logging.NOTSET)
    return taken


def _output(descriptor):
    return open(descriptor, "w", 1, "utf-8", "backslashreplace", closefd=False)


class Process:
    """One command's modules, path, environment and streams, installed only while it runs."""

    def __init__(self, cwd, env, paths, stdin=""):
        self._cwd = cwd
        options = [*PYTEST_OPTIONS, env.get("PYTEST_ADDOPTS", "")]
        self._env = env | {"PYTEST_ADDOPTS": " ".join(options)}
        self._modules = {"__main__": types.ModuleType("__main__")}
        self._logging = {}
        self._sys = {
            "argv": [""],
            "path": [*paths["before"], *LIBRARY_PATH, *paths["after"]],
            "meta_path": list(sys.meta_path),
            "stdin": io.TextIOWrapper(io.BytesIO(stdin.encode(errors="replace")), "utf-8"),
            "stdout": _output(1),
            "stderr": _output(2),
        }

    @contextlib.contextmanager
    def running(self):
        outer_sys = {name: getattr(sys, name) for name in self._sys}
        outer_builtins = dict(vars(builtins))
        recursion_limit = sys.getrecursionlimit()
        self._swap_in()
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Using `httpx` with")
                yield
        finally:
            vars(builtins).update(outer_builtins)
            sys.setrecursionlimit(recursion_limit)
            self._swap_out()
            vars(sys).update(outer_sys)

    def _swap_in(self):
        os.makedirs(self._cwd, exist_ok=True)
        os.chdir(self._cwd)
        os.environ.clear()
        os.environ.update(self._env)
        vars(sys).update(self._sys)
        sys.modules.update(self._modules)
        for logger, (handlers, level) in self._logging.items():
            logger.handlers = handlers
            logger.setLevel(level)
        importlib.invalidate_caches()
        linecache.clearcache()

    def _swap_out(self):
        for stream in (self._sys["stdout"], self._sys["stderr"]):
            if not stream.closed:
                stream.flush()
        self._sys = {name: getattr(sys, name) for name in self._sys}
        self._env = dict(os.environ)
        self._modules = {"__main__": sys.modules["__main__"]} | _take_modules()
        self._logging = _take_logging()
        os.chdir("/")
