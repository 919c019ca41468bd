"""Runs main.py as the python command would, for interpreter.js.

The interpreter's memory is put back after every run, so nothing here cleans up.
"""

import ast
import atexit
import builtins
import gc
import io
import os
import sys
import threading
import traceback
import types
import weakref

SOURCE = "main.py"
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
# Importing these only defines things, so it can be done once for all tests.
PRELOADABLE = """array bisect collections copy dataclasses decimal enum fractions functools
    heapq itertools math operator queue random re statistics string typing""".split()

opened = []
status = 0


def prepare():
    """Does once what every test of this source would repeat."""
    global code
    remove_bridges()
    imitate_threads()
    imitate_resource()
    try:
        with open(SOURCE, "rb") as file:
            source = file.read()
        code = compile(source, SOURCE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        code = error
        return
    for name in imports_of(source).intersection(PRELOADABLE):
        __import__(name)
    gc.freeze()


def imports_of(source):
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module)
    return names


def remove_bridges():
    """Gives `import js` the error that a judge would. confine.js is what makes it safe."""
    for name in list(sys.modules):
        if name.partition(".")[0] in BRIDGES:
            sys.modules[name] = None
    sys.modules.update(dict.fromkeys(BRIDGES))
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]


def imitate_threads():
    """There is one thread, so another runs to its end when it is started."""

    def start(thread):
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            report(error)

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0


def imitate_resource():
    """Programs use this module to ask for a larger stack."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.RLIMIT_STACK, resource.RLIMIT_AS, resource.RLIM_INFINITY = 3, 9, -1
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None


def open_and_remember(*args, original=io.open, **options):
    """A file left open is flushed at exit, and the interpreter never gets that far."""
    file = original(*args, **options)
    if file.writable():
        opened.append(weakref.ref(file))
    return file


def report(error):
    global status
    status = 1
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, file=sys.__stderr__)


def run():
    global status
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    builtins.open = io.open = open_and_remember
    sys.argv = [SOURCE]
    sys.setrecursionlimit(1000 + 3)  # for the frames below the program's
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SOURCE
    try:
        if isinstance(code, BaseException):
            raise code
        exec(code, main.__dict__)
    except SystemExit as request:
        if isinstance(request.code, int):
            status = status or request.code & 255
        elif request.code is not None:
            print(request.code, file=sys.__stderr__)
            status = 1
    except BaseException as error:
        report(error)
    atexit._run_exitfuncs()
    for file in [sys.stdout, sys.__stdout__, sys.__stderr__, *(ref() for ref in opened)]:
        try:
            file.flush()
        except (AttributeError, ValueError, OSError):
            pass  # gone or closed
    os._exit(status)
