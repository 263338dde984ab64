"""Makes start-up quicker. Python imports a module of this name before any library.

Most of a first start goes on compiling the libraries, so their bytecode is kept for the next one.
Python's own .pyc files cannot do that: the disk is new each time, and the standard library is a zip.
"""

import builtins
import gc
import marshal
import os
from importlib.util import source_hash

# interpreter.ts puts the bytecode of an earlier start here, and collects that of this one.
BYTECODE = "/lib/bytecode"

_compile = builtins.compile


def _take_saved():
    try:
        with open(BYTECODE, "rb") as file:
            os.remove(BYTECODE)
            return marshal.loads(file.read())
    except (FileNotFoundError, EOFError, TypeError, ValueError):
        # If it is missing or damaged, everything is compiled and saved again.
        return {}


def _compile_once(source, filename, *args, **options):
    # Only the importer passes source as bytes. Flags may ask for a syntax tree in place of code.
    if not isinstance(source, bytes) or args != ("exec",) or options.get("flags"):
        return _compile(source, filename, *args, **options)
    # The hash depends on Python's version too, so stale bytecode is never found.
    key = (filename, source_hash(source))
    if key not in _used:
        _used[key] = _saved.get(key) or _compile(source, filename, *args, **options)
    return _used[key]


def finish():
    """Ends start-up. If anything had to be compiled, writes the bytecode out and returns True."""
    builtins.compile = _compile
    compiled = any(key not in _saved for key in _used)
    if compiled:
        with open(BYTECODE, "wb") as file:
            file.write(marshal.dumps(_used))
    _used.clear()
    _saved.clear()
    gc.freeze()
    gc.enable()
    return compiled


# The libraries stay loaded for good, so looking for garbage among them would only waste time.
gc.disable()
_saved = _take_saved()
_used = {}
builtins.compile = _compile_once
