"""Runs $SOURCE under sys.settrace, and writes each line and the plain values in scope to stops.json."""

import collections
import json
import os
import sys

MOST_CHILDREN = 8
source, stops = os.environ["SOURCE"], []


def flatten(name, value, values, depth=0):
    if type(value) in (int, bool, type(None)) or type(value) is str and len(value) < 50:
        values[name] = repr(value)
    elif depth == 2:
        pass
    elif isinstance(value, (list, tuple, collections.deque)):
        for index, item in zip(range(MOST_CHILDREN), value):
            flatten(f"{name}[{index}]", item, values, depth + 1)
    elif isinstance(value, dict):
        for key, item in list(value.items())[:MOST_CHILDREN]:
            flatten(f"{name}[{key!r}]", item, values, depth + 1)
    elif type(value).__module__ == "__main__":
        for field in getattr(value, "__slots__", ()):
            if hasattr(value, field):
                flatten(f"{name}.{field}", getattr(value, field), values, depth + 1)


def trace(frame, event, _):
    if frame.f_code.co_filename != source:
        return None
    if event == "line" and (not stops or stops[-1]["Line"] != frame.f_lineno):
        values = {}
        for name, value in {**frame.f_globals, **frame.f_locals}.items():
            if not name.startswith(("__", ".")):
                flatten(name, value, values)
        stops.append({"Line": frame.f_lineno, "Values": values})
    return trace


with open(source) as file:
    code = compile(file.read(), source, "exec")
with open("input") as sys.stdin:
    sys.settrace(trace)
    exec(code, {"__name__": "__main__"})
    sys.settrace(None)
with open("stops.json", "w") as file:
    json.dump({"Lines": list(range(1, 1000)), "Stops": stops}, file)
