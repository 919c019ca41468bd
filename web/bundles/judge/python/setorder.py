"""Notices a program that depends on the order of a set whose hashes have 32 bits here, and 64 on a judge.

    for x in s   →  for x in in_order(s)
    s.pop()      →  pop(s)

Small integers have the same order on both, and strings a random one on a judge too.
"""

import ast
import builtins
import itertools

from . import events

SETS = frozenset((set, frozenset))
SAMPLE = 8  # elements, so that next(iter(s)) stays quick
# These functions keep the order of an argument. The next do so only among ties, if they have a key.
ORDER_KEEPING = frozenset("list tuple iter enumerate zip map filter deque".split())
ORDER_FREE = frozenset("sorted min max sum any all len set frozenset".split())

noticed = False


def notice(value):
    global noticed
    is_small = isinstance(value, (int, float)) and abs(value) < 2**31 - 1 and value % 1 == 0
    if isinstance(value, (int, float, complex, tuple, frozenset)) and not is_small and not noticed:
        noticed = True
        events.record_call("set")


def in_order(values):
    if type(values) in SETS and not noticed and len(values) > 1:
        for value in itertools.islice(values, SAMPLE):
            notice(value)
    return values


def pop(values):
    value = values.pop()
    if type(values) is set and not noticed and values:
        notice(value)
    return value


def call(hook, argument):
    """No source can spell a hook's name."""
    name = ast.copy_location(ast.Name(f"<{hook.__name__}>", ast.Load()), argument)
    return ast.copy_location(ast.Call(name, [argument], []), argument)


def called_name(node):
    return getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def watched(node):
    is_no_set = isinstance(node, (ast.Constant, ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp, ast.Starred))
    return node if is_no_set or called_name(node) in (*ORDER_KEEPING, "range", "sorted") else call(in_order, node)


def makes_sets(node):
    return isinstance(node, (ast.Set, ast.SetComp)) or isinstance(node, ast.Name) and node.id in ("set", "frozenset")


def watch(tree):
    """Edits a source that has sets, and returns whether it did."""
    nodes = list(ast.walk(tree))  # each comes before its children
    if not any(map(makes_sets, nodes)):
        return False
    vars(builtins).update({f"<{hook.__name__}>": hook for hook in (in_order, pop)})
    order_free = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(whole, "pop"), [], []):
                node.func, node.args = call(pop, whole).func, [whole]
            case ast.Call(ast.Name(name), [only], keywords) if name in ORDER_FREE and all(k.arg != "key" for k in keywords):
                order_free.add(only)
            case ast.Call(ast.Name(name) | ast.Attribute(attr="extend" as name)) if node not in order_free:
                if name in ORDER_KEEPING or name in ("sorted", "min", "max", "extend"):
                    node.args = [watched(argument) for argument in node.args]
            case ast.ListComp() | ast.DictComp() | ast.GeneratorExp() if node not in order_free:
                for loop in node.generators:
                    loop.iter = watched(loop.iter)
            case ast.For():
                node.iter = watched(node.iter)
            case ast.Starred(ctx=ast.Load()) | ast.Assign([ast.Tuple()]):
                node.value = watched(node.value)
    return True
