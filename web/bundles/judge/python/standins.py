"""Makes Pyodide's standard library look like that of 64-bit Linux, where contest programs can tell."""

import array
import builtins
import copyreg
import os
import sys
import threading
import time
import types

from . import events

BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")


def install():
    sys.maxsize = 2**63 - 1
    sys.platform = "linux"
    system = os.uname_result(("Linux", *os.uname()[1:4], "x86_64"))
    os.uname = lambda: system
    remove_bridges()
    watch_hash()
    widen_arrays()
    imitate_threads()
    imitate_resource()


def start_clock():
    """The interpreter's own clock has run since the worker started."""
    process_time, start = time.process_time, time.process_time()
    time.process_time = lambda: process_time() - start


def watch_hash():
    """A hash has 32 bits here. That matters only to a program that takes it for a fingerprint."""

    def watched(value, /):
        caller = sys._getframe(1).f_code
        if caller.co_filename == events.source and caller.co_name != "__hash__":
            builtins.hash = original
            events.record_call("hash")
        return original(value)

    original, builtins.hash = hash, watched


def widen_arrays():
    """A C long has 64 bits on a judge, as a long long has here."""

    class WideArray(array.array):
        __slots__ = ()

        def __new__(cls, typecode, *initializer):
            return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *initializer)

    WideArray.__name__ = WideArray.__qualname__ = "array"
    WideArray.__module__ = "array"
    copyreg.pickle(array.array, lambda piece: (WideArray, (piece.typecode, piece.tolist())))  # slices keep the old type
    array.array = WideArray


def remove_bridges():
    """Gives `import js` the error that a judge would. confine.js is what makes it safe."""
    for name in list(sys.modules):
        if name.partition(".")[0] in BRIDGES:
            sys.modules[name] = None
    sys.modules.update(dict.fromkeys(BRIDGES))
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]


def imitate_threads():
    """There is one thread, so another runs to its end when it is started.

    That is right for a thread that is there for its larger stack, and for any that
    waits for no other. A run that needs threads side by side is ended.
    """

    def start(thread):
        started_by_program = sys._getframe(1).f_globals.get("__name__") == "__main__"
        if not started_by_program:
            end_for_threads()
        running.append(threading.current_thread())
        threading._active[threading.get_ident()] = thread
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            events.record("uncaught", error)
            frames = events.without_driver(error.__traceback__)
            threading.excepthook(threading.ExceptHookArgs((type(error), error.with_traceback(frames), frames, thread)))
        threading._active[threading.get_ident()] = running.pop()

    def sleep(seconds, original=time.sleep.__wrapped__):  # without Pyodide's wrapper
        if running:
            end_for_threads()
        original(seconds)

    running = []  # the threads that wait for the current one
    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Condition.wait = lambda condition, timeout=None: end_for_threads()
    threading.stack_size = lambda size=0: 0
    time.sleep = sleep


def end_for_threads():
    events.record_call("Thread")
    os._exit(1)


def imitate_resource():
    """Programs use this module to ask for a larger stack, and to print their own time and memory."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    kinds = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    vars(resource).update({f"RLIMIT_{kind}": number for number, kind in enumerate(kinds)})
    resource.RLIM_INFINITY, resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN = -1, 0, -1
    resource.error = OSError
    limits = {}
    resource.getrlimit = lambda kind: limits.get(kind, (-1, -1))
    resource.setrlimit = lambda kind, pair: limits.update({kind: tuple(pair)})
    resource.getpagesize = lambda: 4096

    def getrusage(who):
        from collections import namedtuple

        counts = "maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv nsignals nvcsw nivcsw"
        usage = namedtuple("struct_rusage", [f"ru_{name}" for name in f"utime stime {counts}".split()])
        return usage(time.process_time(), 0.0, *[0] * len(counts.split()))

    resource.getrusage = getrusage
