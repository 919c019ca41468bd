"""Tells where a program takes a set's elements in an order that a judge may not have, and can reverse that order.

    for x in s   →  for x in in_order(s)
    s.pop()      →  pop(s)

Small integers have the same order everywhere. Other numbers and tuples have hashes of 32 bits here and of
64 on a judge. Strings get another order in each of a judge's runs, but the same in all runs here.
"""

import ast
import builtins
import itertools

from . import events

SETS = frozenset((set, frozenset))
SAMPLE = 8  # elements, so that next(iter(s)) stays quick
MOST_LOOKS = 2000  # at sets in a run that is timed
# These functions keep the order of an argument. The next do so only among ties, if they have a key.
ORDER_KEEPING = frozenset("list tuple iter enumerate zip map filter deque extend join".split())
KEYED = frozenset(("sorted", "min", "max"))
ORDER_FREE = KEYED.union("sum any all len set frozenset".split())

is_reversed = False
noticed = set()
looks = itertools.count()


def is_unsure(value):
    """Records the first element of each kind whose place may differ."""
    if isinstance(value, (str, bytes)):
        kind = "strings"
    elif isinstance(value, (int, float)) and abs(value) < 2**31 - 1 and value % 1 == 0:
        return False
    elif isinstance(value, (int, float, complex, tuple, frozenset)):
        kind = "set"
    else:
        return False
    if kind not in noticed:
        noticed.add(kind)
        events.record_call(kind)
    return True


def in_order(values):
    if type(values) in SETS and len(values) > 1 and (is_reversed or next(looks) < MOST_LOOKS):
        if any(map(is_unsure, itertools.islice(values, SAMPLE))) and is_reversed:
            return list(values)[::-1]
    return values


def pop(values):
    if type(values) is not set or len(values) < 2 or not is_reversed and next(looks) >= MOST_LOOKS:
        return values.pop()
    if is_reversed and is_unsure(last := list(values)[-1]):
        values.remove(last)
        return last
    is_unsure(value := values.pop())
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
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(whole, "pop"), [], []):
                node.func, node.args = call(pop, whole).func, [whole]
            case ast.Call(ast.Name(name), [only], keywords) if name in ORDER_FREE and all(k.arg != "key" for k in keywords):
                order_free.add(only)
            case ast.Call(ast.Name(name) | ast.Attribute(attr="extend" | "join" as name)) if node not in order_free:
                if name not in own and (name in ORDER_KEEPING or name in KEYED and len(node.args) == 1):
                    node.args = [watched(argument) for argument in node.args]
            case ast.ListComp() | ast.DictComp() | ast.GeneratorExp() if node not in order_free:
                for loop in node.generators:
                    loop.iter = watched(loop.iter)
            case ast.For():
                node.iter = watched(node.iter)
            case ast.Starred(ctx=ast.Load()) | ast.Assign([ast.Tuple()]):
                node.value = watched(node.value)
    return True
