"""Records what may not happen on a judge: above all, the exceptions that reach the program.

wasm/internal/judge/python decides which of these events cast doubt on a run.
"""

import os
import sys

DEVICE = "/dev/events"  # scratch.js reads it
MOST_RECORDS = 64
TOOL = 4  # an id of sys.monitoring that no standard tool has

source = None  # the program's file name
seen = set()


def watch(file_name):
    global source
    source = file_name
    sys.monitoring.use_tool_id(TOOL, __name__)
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.EXCEPTION_HANDLED, on_handled)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.EXCEPTION_HANDLED)


def stop_watching():
    sys.monitoring.set_events(TOOL, 0)


def on_handled(code, offset, error):
    # A program may handle millions, and these two are the same on any system.
    if type(error) not in (KeyError, IndexError) and code.co_filename == source:
        place = (type(error), code.co_firstlineno, offset)
        if place not in seen and len(seen) < MOST_RECORDS:
            seen.add(place)
            try:
                record("caught", error)
            except RecursionError:
                pass  # the program is at its limit, and its own exception goes on


def record(kind, error):
    """Writes an exception, with the program's innermost line and the module that it called there."""
    line, module = 0, ""
    frames = error.__traceback__
    while frames:
        if frames.tb_frame.f_code.co_filename == source:
            line, module = frames.tb_lineno, ""
        elif not module and not is_driver(frames):
            module = frames.tb_frame.f_globals.get("__name__", "")
        frames = frames.tb_next
    # str(error) could run the program's own code.
    message = " ".join(text for text in error.args if type(text) is str)[:200]
    write(kind, type(error).__name__, line, module, message)


def record_call(name):
    """Writes that the program has called a function which works differently here."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != source:
        frame = frame.f_back
    write("call", name, frame.f_lineno if frame else 0, "", "")


def write(*fields):
    device = os.open(DEVICE, os.O_WRONLY)
    os.write(device, "\t".join(" ".join(str(field).split()) for field in fields).encode(errors="replace"))
    os.close(device)


def is_driver(frames):
    return frames.tb_frame.f_globals.get("__package__") == __package__


def without_driver(frames):
    """Returns a traceback without this package's frames."""
    kept = []
    while frames:
        if not is_driver(frames):
            kept.append(frames)
        frames = frames.tb_next
    for frames, following in zip(kept, [*kept[1:], None]):
        frames.tb_next = following
    return kept[0] if kept else None
