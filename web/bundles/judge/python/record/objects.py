"""Writes a program's values, and the changes to its containers, into the log.

The log is a row of 32-bit words, whose events wasm/internal/judge/trace/cpython describes. A value is one word:
an odd one holds a small integer, and an even one the number of a text or an object that was defined earlier.
"""

import array
import collections
import types

(
    TEXT, OBJECT, ITEMS, FILL, RESIZE, PUT, REMOVE, CLEAR,
    FUNCTION, SITE, ENTER, LEAVE, LINE, RAISE, OUTPUT, CUT,
    PARAMETER, READ, WRITE, DELETE, GET, SET, ELEMENT, BUILT,
) = range(24)  # fmt: skip
STRING, BYTES, NUMBER, WORD, CODE, LIST, TUPLE, DICT, SET_KIND, INSTANCE = range(10)

SEQUENCES = (list, collections.deque, bytearray, array.ArrayType)
CONTAINERS = (*SEQUENCES, dict, set)
CODE_TYPES = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
PLAIN = (int, str, bool, float, bytes, type(None))
SMALL = 1 << 29

log = array.ArrayType("i")
emit = log.extend
count = 0
strings = {}
texts = {}
tuples = {}  # by the words of their elements, so that equal keys of a dict get one word
known = {}  # by id
kept = []  # what is in known stays alive, so that its id stays its own
unfilled = []


def define(*event):
    global count
    emit(event)
    count += 2
    return count


def text(kind, content):
    data = content.encode(errors="replace") if type(content) is str else content
    words = array.ArrayType("i", data + bytes(-len(data) % 4))
    return define(TEXT, kind, len(data), *words)


def shared_text(kind, content):
    word = texts.get((kind, content))
    return word or texts.setdefault((kind, content), text(kind, content))


def encode(value):
    kind = type(value)
    if kind is int and -SMALL < value < SMALL:
        return 2 * value + 1
    if kind is str:
        return strings.get(value) or strings.setdefault(value, text(STRING, value))
    word = known.get(id(value))
    if word is None:
        word = encode_shallow(value)
        while unfilled:  # a loop, since a chain of objects can be longer than the stack
            fill(unfilled.pop())
    return word


def encode_shallow(value):
    kind = type(value)
    if kind is str or kind is int and -SMALL < value < SMALL or id(value) in known:
        return encode(value)
    if kind is int:
        return shared_text(NUMBER, repr(value)) if value.bit_length() < 2000 else shared_text(WORD, hex(value))
    if kind is float:
        return shared_text(NUMBER if value - value == 0 else WORD, repr(value))
    if kind is bytes:
        return shared_text(BYTES, value)
    if isinstance(value, tuple):
        key = (kind, *map(encode_shallow, value))
        if key not in tuples:
            tuples[key] = define(OBJECT, TUPLE, encode(kind.__name__))
            emit((ITEMS, tuples[key], 0, len(value), *key[1:]))
        return remember(value, tuples[key])
    for classes, shape in ((SEQUENCES, LIST), (dict, DICT), ((set, frozenset), SET_KIND)):
        if isinstance(value, classes):
            return define_object(value, shape)
    if isinstance(value, CODE_TYPES) or kind.__module__ != "__main__" and callable(value):
        return shared_text(CODE, f"<{getattr(value, '__name__', kind.__name__)}>")
    if kind.__module__ == "__main__" or kind is types.SimpleNamespace:
        return define_object(value, INSTANCE)
    if kind in (bool, type(None), range, slice, complex) or kind.__module__ in ("decimal", "fractions"):
        return shared_text(WORD, repr(value))
    return shared_text(WORD, f"<{kind.__name__}>")


def remember(value, word):
    known[id(value)] = word
    kept.append(value)
    return word


def define_object(value, shape):
    word = define(OBJECT, shape, encode(type(value).__name__))
    unfilled.append(value)
    return remember(value, word)


def entries_of(value):
    """Takes anything but a sequence. It runs none of the program's own code."""
    if isinstance(value, collections.OrderedDict):
        return list(collections.OrderedDict.items(value))
    if isinstance(value, dict):
        return list(dict.items(value))
    if isinstance(value, (set, frozenset)):
        return [(member, None) for member in (set if isinstance(value, set) else frozenset).__iter__(value)]
    entries = list(object.__getattribute__(value, "__dict__").items()) if type(value).__dictoffset__ else []
    for owner in type(value).__mro__:
        for name, slot in vars(owner).items():
            if type(slot) is types.MemberDescriptorType and not name.startswith("__"):
                try:
                    entries.append((name, slot.__get__(value)))
                except AttributeError:
                    pass  # it is not set yet
    return entries


def fill(value):
    word = known[id(value)]
    if not isinstance(value, SEQUENCES):
        for key, item in entries_of(value):
            emit((PUT, word, encode_shallow(key), encode_shallow(item)))
    elif len(value) > 64 and type(value[0]) in PLAIN and type(value[-1]) in PLAIN and value.count(value[0]) == len(value):
        emit((FILL, word, len(value), encode_shallow(value[0])))
    else:
        emit((ITEMS, word, 0, len(value), *map(encode_shallow, value)))


def wrote_items(sequence, start, items):
    emit((ITEMS, known[id(sequence)], start, len(items), *map(encode, items)))


def wrote_key(container, key):
    """Takes a dict or a set."""
    word = known[id(container)]
    if type(key) not in PLAIN and type(key) is not tuple:
        rewrite(container)  # an equal key may have another word
    elif key not in container:
        emit((REMOVE, word, encode(key)))
    else:
        emit((PUT, word, encode(key), encode(dict.get(container, key) if isinstance(container, dict) else None)))


def rewrite(value):
    entries = [(encode(key), encode(item)) for key, item in entries_of(value)]
    emit((CLEAR, known[id(value)]))
    for entry in entries:
        emit((PUT, known[id(value)], *entry))


def copy_of(value):
    return list(value) if isinstance(value, SEQUENCES) else entries_of(value)


def wrote_any(value, before):
    """Compares a value with its earlier copy."""
    word, now = known[id(value)], copy_of(value)
    if isinstance(value, SEQUENCES):
        emit((RESIZE, word, 0, len(now)))
        for index, item in enumerate(now):
            if index >= len(before) or item is not before[index] and encode(item) != encode(before[index]):
                wrote_items(value, index, (item,))
        return
    old, new = ({encode(key): encode(item) for key, item in entries} for entries in (before, now))
    if isinstance(value, collections.OrderedDict) and list(new)[: len(old)] != list(old):
        return rewrite(value)
    for key in old.keys() - new.keys():
        emit((REMOVE, word, key))
    for key, item in new.items():
        if old.get(key) != item:
            emit((PUT, word, key, item))


def change(value, name, action, arguments):
    """Calls action, which is the method of that name or a function that changes the value, and logs what it did."""
    word = encode(value)
    if id(value) not in known:
        return action()
    if isinstance(value, SEQUENCES):
        size = len(value)
        at_end = name in ("append", "extend") or name == "pop" and arguments in ((), (-1,))
        at_front = name in ("appendleft", "popleft") or name == "pop" and arguments == (0,)
        if (at_end or at_front) and getattr(value, "maxlen", None) is None:
            result = action()
            emit((RESIZE, word, size - len(value) if at_front else 0, len(value)))
            if len(value) > size:
                start = 0 if at_front else size
                wrote_items(value, start, [value[start + i] for i in range(len(value) - size)])
            return result
    elif name in ("add", "discard", "remove", "pop", "setdefault") and arguments:
        size, result = len(value), action()
        if len(value) != size:
            wrote_key(value, arguments[0])
        return result
    before = copy_of(value)
    try:
        return action()
    finally:
        wrote_any(value, before)
