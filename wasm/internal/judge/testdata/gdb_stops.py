"""Run by gdb. Stops at each of $STOP_LINES, and writes the line and the numbers in scope to stops.json."""

import json
import os

import gdb

SCALARS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL)
MOST_CHILDREN = 8
stops = []


def flatten(name, value, values, depth=0):
    if value.type.code == gdb.TYPE_CODE_REF:
        value = value.referenced_value()
    kind = value.type.strip_typedefs()
    if kind.code in SCALARS and kind.sizeof <= 8:
        values[name] = str(int(value))
    elif depth == 2:
        pass
    elif kind.code == gdb.TYPE_CODE_ARRAY:
        for index in range(min(kind.range()[1] + 1, MOST_CHILDREN)):
            flatten(f"{name}[{index}]", value[index], values, depth + 1)
    elif (kind.name or "").startswith("std::vector<") and "bool" not in kind.name:
        start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        for index in range(min(int(end - start), MOST_CHILDREN)):
            flatten(f"{name}[{index}]", start[index], values, depth + 1)
    elif kind.code == gdb.TYPE_CODE_PTR and kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        flatten(name, value.dereference(), values, depth)
    elif kind.code == gdb.TYPE_CODE_STRUCT and not (kind.name or "").startswith("std::"):
        for field in kind.fields():
            flatten(f"{name}.{field.name}", value[field], values, depth + 1)


class Stop(gdb.Breakpoint):
    def stop(self):
        frame, values, seen = gdb.selected_frame(), {}, set()
        place, block = frame.find_sal(), frame.block()
        while block:
            for symbol in globals_here if block.is_global else [] if block.is_static else block:
                if symbol.name not in seen and (symbol.is_variable or symbol.is_argument):
                    seen.add(symbol.name)
                    try:
                        flatten(symbol.name, symbol.value(frame), values)
                    except gdb.error:
                        pass  # a pointer that is null or not set yet
            block = block.superblock
        stops.append({"Line": place.line, "Values": values})
        return False


source, lines = os.environ["SOURCE"], []
table = gdb.decode_line(f"{source}:1")[1][0].symtab
globals_here = [symbol for symbol in [*table.global_block(), *table.static_block()] if symbol.symtab.filename == source]
for line in map(int, os.environ["STOP_LINES"].split()):
    if [place.line for place in gdb.decode_line(f"{source}:{line}")[1]] == [line]:
        Stop(f"{source}:{line}")
        lines.append(line)
gdb.execute("run < input > /dev/null")
with open("stops.json", "w") as file:
    json.dump({"Lines": lines, "Stops": stops}, file)
