"""Records a run for wasm/internal/judge/trace/cpython.

The lines and the calls are those that CPython itself reports, through sys.monitoring. The values come from hooks.py.
"""

import array
import ast
import builtins
import io
import os
import sys
import time
import types

from . import hooks, objects, rewrite
from .objects import CUT, ENTER, FUNCTION, LEAVE, LINE, OUTPUT, PARAMETER, RAISE, SITE, emit, encode, log

DEVICE = "/dev/log"  # scratch.js collects it
TOOL = 3
EVENTS = sys.monitoring.events
STARRED_FLAGS = 0b1100  # of a function with *args and **kwargs
CHECK_EVERY = 1024  # lines
HOOK_FRAMES = 8  # the most that a hook puts on top of the program's


def code_objects(code, parent=-1, found=None):
    """Lists each with the index of the one that it is nested in."""
    found = [] if found is None else found
    found.append((code, parent))
    index = len(found) - 1
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            code_objects(constant, index, found)
    return found


def listen(event, callback):
    sys.monitoring.register_callback(TOOL, event, callback)


class Lines:
    """Follows the lines as sys.settrace would, and ends the program at the limits."""

    def __init__(self, tree, statements, seconds):
        self.first_lines = rewrite.statement_lines(tree)
        self.statements_left = statements
        self.deadline = time.monotonic() + seconds
        self.device = os.open(DEVICE, os.O_WRONLY)
        self.jump_lines = {}

    def start(self, code, events=0):
        sys.monitoring.use_tool_id(TOOL, __name__)
        listen(EVENTS.LINE, self.on_line)
        listen(EVENTS.JUMP, self.on_jump)
        for inner, _ in code_objects(code):
            sys.monitoring.set_local_events(TOOL, inner, EVENTS.LINE | EVENTS.JUMP | events)

    def on_jump(self, code, source, target):
        """A loop within one line gives no event for the line."""
        line = self.jump_lines.get((id(code), source))
        if line is None:
            lines = [line for line, *_ in code.co_positions()]
            line = lines[target // 2]
            if target > source or line != lines[source // 2] or line is None:
                return sys.monitoring.DISABLE
            self.jump_lines[id(code), source] = line
        return self.on_line(code, line, True)


class Counter(Lines):
    """Only counts. Its log has a word for each line, and is empty if the program did not end."""

    def prepare(self, tree, file_name):
        code = compile(tree, file_name, "exec")
        self.counts = array.array("i", [0]) * (max((getattr(node, "end_lineno", 0) for node in ast.walk(tree))) + 2)
        self.start(code)
        return code

    def on_line(self, code, line, is_loop=False):
        self.counts[line] += 1
        self.statements_left -= 1
        if self.statements_left % CHECK_EVERY == 0 and (self.statements_left <= 0 or time.monotonic() > self.deadline):
            os._exit(0)

    def finish(self):
        os.write(self.device, self.counts)


class Recorder(Lines):
    def __init__(self, tree, statements, seconds, size, output_name):
        super().__init__(tree, statements, seconds)
        self.bytes_left, self.output_name = size, output_name
        self.lines_left = CHECK_EVERY
        self.statement = 0  # the first line of the one under way in the innermost call
        self.outer_statements = []
        self.raised = None
        self.write, self.exit = os.write, os._exit

    def prepare(self, tree, file_name):
        rewriter = rewrite.Rewriter(self.first_lines)
        code = compile(ast.fix_missing_locations(rewriter.visit(tree)), file_name, "exec")
        for site in rewriter.sites:
            emit((SITE, site.kind, encode(site.name), site.parent, site.levels, site.statement))
        self.functions = {}
        for inner, parent in code_objects(code):
            starred = (inner.co_flags & STARRED_FLAGS).bit_count()
            parameters = inner.co_varnames[: inner.co_argcount + inner.co_kwonlyargcount + starred]
            self.functions[id(inner)] = len(self.functions), [name for name in parameters if name.isidentifier()]
            emit((FUNCTION, encode(inner.co_name), parent))
        vars(builtins).update({rewrite.hook_name(hook.__name__): hook for hook in hooks.ALL})
        self.watch_output()
        self.leave_room_on_stack()

        self.start(code, EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD)
        listen(EVENTS.PY_START, self.on_start)
        listen(EVENTS.PY_RESUME, self.on_resume)
        listen(EVENTS.PY_THROW, self.on_resume)
        listen(EVENTS.PY_RETURN, self.on_return)
        listen(EVENTS.PY_YIELD, self.on_return)
        listen(EVENTS.PY_UNWIND, self.on_unwind)
        listen(EVENTS.RAISE, self.on_raise)
        sys.monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND | EVENTS.RAISE)
        return code

    def leave_room_on_stack(self):
        set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
        sys.setrecursionlimit = lambda limit: set_limit(min(limit + HOOK_FRAMES, 2**31 - 1))
        sys.getrecursionlimit = lambda: get_limit() - HOOK_FRAMES
        sys.setrecursionlimit(get_limit())

    def on_line(self, code, line, is_loop=False):
        statement = self.first_lines.get(line, line)
        # A statement of several lines comes back to them. One of a single line is only told of again by a loop.
        continues = not is_loop and statement == self.statement
        self.statement = statement
        self.statements_left -= not continues
        self.lines_left -= 1
        if self.lines_left <= 0 or self.statements_left < 0 or len(log) > 1 << 18:
            self.check_limits()
        emit((LINE, line, statement, continues))

    def check_limits(self):
        self.lines_left = CHECK_EVERY
        if self.statements_left < 0 or 4 * len(log) > self.bytes_left or time.monotonic() > self.deadline:
            emit((CUT,))
            self.flush()
            self.exit(0)
        self.flush()

    def flush(self):
        self.bytes_left -= self.write(self.device, log)
        del log[:]

    def on_start(self, code, offset):
        frame, (index, parameters) = sys._getframe(1), self.functions[id(code)]
        self.enter(index, frame, False)
        values = frame.f_locals
        for name in parameters:
            emit((PARAMETER, encode(name), encode(values[name])))

    def on_resume(self, code, offset, thrown=None):
        if id(code) in self.functions:
            self.enter(self.functions[id(code)][0], sys._getframe(1), True)

    def enter(self, function, frame, resumed):
        self.outer_statements.append(self.statement)
        self.statement = 0
        emit((ENTER, function, id(frame) >> 2, resumed))

    def on_return(self, code, offset, value):
        self.leave(sys._getframe(1), encode(value))

    def on_unwind(self, code, offset, error):
        if id(code) in self.functions:
            self.leave(sys._getframe(1), 0)

    def leave(self, frame, result):
        self.statement = self.outer_statements.pop() if self.outer_statements else 0
        emit((LEAVE, id(frame) >> 2, result))

    def on_raise(self, code, offset, error):
        if id(code) in self.functions and error is not self.raised:
            self.raised = error
            emit((RAISE,))

    def watch_output(self):
        """Takes the buffers away, so that each byte is written by the statement that prints it."""
        recorder, original_open = self, open

        class File(io.FileIO):
            def write(self, data):
                return write(self.fileno(), data)

        def write(descriptor, data):
            count, node = recorder.write(descriptor, data), os.fstat(descriptor).st_ino
            if node == standard_output:
                emit((OUTPUT, 0, count))
            elif os.path.exists(recorder.output_name) and node == os.stat(recorder.output_name).st_ino:
                emit((OUTPUT, 1, count))
            return count

        def open_unbuffered(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True, opener=None):
            if "r" in mode or "+" in mode:
                return original_open(file, mode, buffering, encoding, errors, newline, closefd, opener)
            raw = File(file, mode.replace("t", ""), closefd, opener)
            return raw if "b" in mode else io.TextIOWrapper(raw, encoding or "utf-8", errors, newline, write_through=True)

        def exit_at_once(status):
            recorder.flush()
            recorder.exit(status)

        standard_output = os.fstat(1).st_ino
        os.write, os._exit = write, exit_at_once
        builtins.open = io.open = open_unbuffered
        sys.stdout = sys.__stdout__ = open_unbuffered(1, "w", closefd=False)

    def finish(self):
        self.flush()
        # What the program's objects do as they go, such as flushing a buffer of their own, is no longer recorded.
        objects.known.clear()
        objects.kept.clear()


def start(tree, file_name, counts_only, statements, seconds, size, output_name):
    """Returns the code to run, and the function to call when the program has ended."""
    recorder = Counter(tree, statements, seconds) if counts_only else Recorder(tree, statements, seconds, size, output_name)
    return recorder.prepare(tree, file_name), recorder.finish
