"""Runs main.py as the python command would, for interpreter.js.

A run ends with Python's own shutdown. The interpreter's memory is then put
back, so nothing here cleans up.
"""

import ast
import atexit
import builtins
import gc
import importlib
import signal
import sys
import traceback
import types

from . import events, setorder, standins

SOURCE = "main.py"
# Importing these only defines things, so it can be done once for all tests.
PRELOADABLE = """array bisect collections copy dataclasses decimal enum fractions functools
    heapq itertools math operator queue random re statistics string typing""".split()
# Judges have this version or an earlier one, whose syntax is a subset of this interpreter's.
JUDGES_VERSION = (3, 13)


def prepare():
    """Does once what every test of this source would repeat."""
    global code
    standins.install()
    code = compile_source()
    gc.freeze()  # the collector then skips all that exists so far, so the program's module comes after
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, main.__builtins__ = SOURCE, builtins


def compile_source():
    """Returns the code or the error, and imports the usual modules that the source names."""
    try:
        with open(SOURCE, "rb") as file:
            source = file.read()
        tree = ast.parse(source, SOURCE, feature_version=JUDGES_VERSION)
        is_edited = evaluate_annotations(tree) | setorder.watch(tree)
        compiled = compile(tree if is_edited else source, SOURCE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return error.with_traceback(None)
    for name in imports_of(tree).intersection(PRELOADABLE):
        __import__(name)
    return compiled


def imports_of(tree):
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module)
    return names


def evaluate_annotations(tree):
    """Has annotations evaluated where they stand, as before Python 3.14. Returns whether there are any.

    `def f(a: List[int])` without its import is a NameError on a judge.
    """
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            if any(alias.name == "annotations" for alias in node.names):
                return False
    changed = False
    pending = [(tree, False)]
    while pending:
        parent, in_function = pending.pop()
        if isinstance(parent, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            in_function = not isinstance(parent, ast.ClassDef)
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            block = getattr(parent, field, [])
            pending.extend((node, in_function) for node in block)
            for index, node in reversed(list(enumerate(block))):
                if found := annotations_of(node, in_function):
                    values = ast.copy_location(ast.List(found, ast.Load()), node)
                    block.insert(index + isinstance(node, ast.AnnAssign), ast.copy_location(ast.Expr(values), node))
                    changed = True
    return changed


def annotations_of(statement, in_function):
    if isinstance(statement, ast.AnnAssign) and not in_function:
        return [statement.annotation]
    if not isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)) or statement.type_params:
        return []
    arguments = [node.annotation for node in ast.iter_child_nodes(statement.args) if isinstance(node, ast.arg)]
    return [annotation for annotation in [*arguments, statement.returns] if annotation]


def flush_prints(number, frame):
    """Handles the signal of prints.js."""
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except Exception:
            pass  # closed, replaced, or in the middle of a write


def start_recording(settings):
    """Returns the code to run in place of the plain one. record/record.js has put the recorder's modules in /tmp."""
    sys.modules[__package__].__path__ = ["/tmp"]
    recorder = importlib.import_module(".recorder", __package__)
    with open(SOURCE, "rb") as file:
        tree = ast.parse(file.read(), SOURCE)
    evaluate_annotations(tree)
    recorded, finish = recorder.start(tree, SOURCE, *settings)
    atexit.register(finish)  # it runs after the program's own
    return recorded


def run(recording=None, reversed_sets=False):
    """Ends with SystemExit, on which Python shuts down."""
    global code
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = [SOURCE]
    sys.setrecursionlimit(1000 + 3)  # for the frames below the program's
    if "random" in sys.modules:
        sys.modules["random"].seed()
    signal.signal(signal.SIGURG, flush_prints)
    standins.start_clock()
    events.watch(SOURCE)
    setorder.is_reversed = reversed_sets
    if recording and not isinstance(code, BaseException):
        code = start_recording(recording)
    # Shutting down would clear these modules' globals while the program's objects still need them.
    for name in [name for name in sys.modules if name.startswith(__package__)]:
        del sys.modules[name]
    try:
        if isinstance(code, BaseException):
            raise code
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit:
        raise
    except BaseException as error:
        print_traceback(error)
        raise SystemExit(1) from None
    raise SystemExit


def print_traceback(error):
    events.record("uncaught", error)
    events.stop_watching()
    traceback.print_exception(type(error), error, events.without_driver(error.__traceback__), file=sys.__stderr__)
