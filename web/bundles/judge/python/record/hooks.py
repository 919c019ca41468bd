"""What a program calls once rewrite.py has been through it. Each hook does what the source did, and logs it."""

import bisect
import heapq
import operator
import types

from .objects import (
    BUILT, CONTAINERS, DELETE, ELEMENT, GET, PUT, READ, REMOVE, RESIZE, SEQUENCES, SET, WRITE,
    change, emit, encode, entries_of, known, rewrite, wrote_items, wrote_key,
)  # fmt: skip

CHANGING_METHODS = frozenset(
    """add append appendleft clear difference_update discard extend extendleft frombytes fromlist insert
    intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort subtract
    symmetric_difference_update update __setitem__ __delitem__""".split()
)
# These change their first argument.
CHANGING_FUNCTIONS = {
    heapq.heappush, heapq.heappop, heapq.heapify, heapq.heapreplace, heapq.heappushpop,
    bisect.insort_left, bisect.insort_right, operator.setitem, operator.delitem, setattr, delattr,
}  # fmt: skip
CALLABLES = (types.BuiltinFunctionType, types.MethodType, types.MethodDescriptorType, types.MethodWrapperType)


def watched(function):
    """Returns a library's function as it is, or in a form that logs what it changes."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if name in CHANGING_METHODS and isinstance(owner, CONTAINERS):
        if getattr(function, "__module__", None) == "__main__":
            return function
        return lambda *args, **named: change(owner, name, lambda: function(*args, **named), args)
    is_unbound = type(function) is types.MethodDescriptorType and name in CHANGING_METHODS
    if is_unbound or name == "shuffle" or type(function) is types.BuiltinFunctionType and function in CHANGING_FUNCTIONS:
        return lambda first, *args, **named: change(first, "", lambda: function(first, *args, **named), args)
    return function


def read(site, value):
    if type(value) in CALLABLES:
        return watched(value)
    emit((READ, site, encode(value)))
    return value


def wrote(site, value):
    emit((WRITE, site, encode(value)))
    return True  # it also stands as a comprehension's condition


def assigned(site, value):
    wrote(site, value)
    return value


def updated(site, value):
    """Follows += and its like, which change a container in place."""
    updated_in_place(value)
    wrote(site, value)


def updated_in_place(value):
    if id(value) in known and isinstance(value, SEQUENCES):
        size = sizes.get(id(value), 0)
        emit((RESIZE, known[id(value)], 0, len(value)))
        wrote_items(value, size, [value[index] for index in range(size, len(value))])
    elif id(value) in known and isinstance(value, CONTAINERS):
        rewrite(value)


sizes = {}  # of the sequences that an augmented assignment is changing, by id


def updating(site, value):
    """Comes before += and its like."""
    if isinstance(value, SEQUENCES):
        sizes[id(value)] = len(value)
    return read(site, value)


def deleted(site):
    emit((DELETE, site))


def position(whole, key):
    """Counts a sequence's index from the front."""
    if type(key) in (int, bool) and isinstance(whole, (str, bytes, tuple, *SEQUENCES)):
        return key + len(whole) if key < 0 else int(key)
    return key


def get(site, whole, key):
    if type(whole) is list and type(key) is int and key >= 0:
        value = whole[key]
    else:
        is_new = isinstance(whole, dict) and id(whole) in known and key not in whole
        value = whole[key]
        if is_new and key in whole:  # a defaultdict made it
            wrote_key(whole, key)
        key = position(whole, key)
    emit((GET, site, encode(whole), encode(key), encode(value)))
    return value


def attribute(site, whole, name):
    value = getattr(whole, name)
    if type(value) in CALLABLES:
        return watched(value)
    emit((GET, site, encode(whole), encode(name), encode(value)))
    return value


def element(site, value):
    emit((ELEMENT, site, encode(value)))
    return value


def built(site, value):
    emit((BUILT, site, encode(value)))
    return value


class Items:
    """Stands for a container on the left of an assignment."""

    __slots__ = ("site", "whole", "old")

    def __init__(self, site, whole):
        self.site, self.whole, self.old = site, whole, self

    def __getitem__(self, key):
        self.old = self.load(key)  # only an augmented assignment gets here
        if isinstance(self.old, SEQUENCES):
            sizes[id(self.old)] = len(self.old)
        return self.old

    def __setitem__(self, key, value):
        if value is self.old:
            updated_in_place(value)
        self.store(key, value)
        emit((SET, self.site, encode(self.whole), encode(position(self.whole, key)), encode(value)))

    def load(self, key):
        return get(self.site, self.whole, key)

    def store(self, key, value):
        whole = self.whole
        if isinstance(whole, SEQUENCES) and type(key) not in (int, bool):
            return change(whole, "", lambda: operator.setitem(whole, key, value), ())
        whole[key] = value
        if id(whole) in known and isinstance(whole, SEQUENCES):
            wrote_items(whole, position(whole, key), (value,))
        elif id(whole) in known and isinstance(whole, dict):
            wrote_key(whole, key)

    def __delitem__(self, key):
        name = "pop" if isinstance(self.whole, CONTAINERS) else ""
        change(self.whole, name, lambda: operator.delitem(self.whole, key), (key,))


class Attributes(Items):
    """Stands for an object on the left of an assignment. Its keys are the names of the attributes."""

    __slots__ = ()

    def load(self, name):
        return attribute(self.site, self.whole, name)

    def store(self, name, value):
        setattr(self.whole, name, value)
        self.log(name)

    def __delitem__(self, name):
        delattr(self.whole, name)
        self.log(name)

    def log(self, name):
        if id(self.whole) in known and not isinstance(self.whole, (tuple, *CONTAINERS)):
            found = [encode(item) for key, item in entries_of(self.whole) if key == name]
            emit((PUT if found else REMOVE, known[id(self.whole)], encode(name), *found[:1]))


ALL = (read, wrote, assigned, updating, updated, deleted, get, attribute, element, built, Items, Attributes)
