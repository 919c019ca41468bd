"""Rewrites a syntax tree so that it tells recorder.py what it reads and writes. Every line stays where it was.

    x          →  read(site, x)
    a[i]       →  get(site, a, i)
    a[i] = v   →  Items(site, a)[i] = v
    x = v      →  x = v; wrote(site, x)

A site is one such place in the source.
"""

import ast
from typing import NamedTuple

GLOBAL = NO_SITE = -1
VARIABLE, ITEM, ATTRIBUTE = range(3)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Site(NamedTuple):
    kind: int
    name: str  # a variable's; for the other kinds, the source of what stands before the bracket or the dot
    parent: int = NO_SITE  # the site that reads that part, or what a loop's variable goes through
    levels: int = 0  # how many functions further out a variable lives, or GLOBAL
    statement: int = 0  # for a comprehension's variable, the first line of its statement


class Scope(NamedTuple):
    node: ast.AST
    names: set
    global_names: set

    @property
    def has_frame(self):
        return not isinstance(self.node, (ast.ListComp, ast.SetComp, ast.DictComp))


def hook_name(name):
    """No source can spell this name."""
    return f"<{name}>"


def names_in(target):
    """Lists the variables that a target or a pattern binds."""
    if isinstance(target, ast.pattern):
        return [name for node in ast.walk(target) if (name := getattr(node, "name", getattr(node, "rest", None)))]
    if isinstance(target, (ast.Tuple, ast.List)):
        return [name for element in target.elts for name in names_in(element)]
    if isinstance(target, ast.Starred):
        return names_in(target.value)
    return [target.id] if isinstance(target, ast.Name) else []


def scope_of(node):
    """Takes a function or a class."""
    bound, global_names, outer_names = set(), set(), set()
    if isinstance(node, FUNCTIONS):
        bound.update(child.arg for child in ast.iter_child_nodes(node.args) if isinstance(child, ast.arg))
    pending = [node.body] if isinstance(node, ast.Lambda) else list(node.body)
    while pending:
        match child := pending.pop():
            case ast.Global(names):
                global_names.update(names)
            case ast.Nonlocal(names):
                outer_names.update(names)
            case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
                bound.add(name)
            case ast.match_case(pattern):
                bound.update(names_in(pattern))
        if isinstance(child, ast.comprehension):
            pending += child.ifs
        elif not isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            pending += ast.iter_child_nodes(child)
    return Scope(node, bound - global_names - outer_names, global_names)


def statement_lines(tree):
    """Maps each line of a statement that spans several to the first. Of a compound statement only the head counts."""
    first = {}
    for statement in ast.walk(tree):
        if isinstance(statement, ast.stmt):
            parts = [part for part in ast.iter_child_nodes(statement) if isinstance(part, ast.expr)]
            last = max((part.end_lineno for part in parts), default=0)
            first.update(dict.fromkeys(range(statement.lineno + 1, last + 1), statement.lineno))
    return first


class Rewriter(ast.NodeTransformer):
    def __init__(self, first_lines):
        self.first_lines = first_lines
        self.sites = []
        self.scopes = []

    def hook(self, name, place, site, *arguments):
        self.sites.append(site)
        call = ast.Call(ast.Name(hook_name(name), ast.Load()), [ast.Constant(len(self.sites) - 1), *arguments], [])
        call.site = len(self.sites) - 1
        return ast.copy_location(call, place)

    def variable(self, name):
        levels = 0
        for scope in reversed(self.scopes):
            if name in scope.global_names:
                break
            if name in scope.names and not (levels and isinstance(scope.node, ast.ClassDef)):
                statement = 0 if scope.has_frame else self.first_lines.get(scope.node.lineno, scope.node.lineno)
                return Site(VARIABLE, name, levels=levels, statement=statement)
            levels += scope.has_frame
        return Site(VARIABLE, name, levels=GLOBAL)

    def writes(self, place, names, parent=NO_SITE):
        sites = [self.variable(name)._replace(parent=parent) for name in names]
        return [self.hook("wrote", place, site, ast.Name(site.name, ast.Load())) for site in sites]

    def loop_writes(self, loop):
        """Ties a loop's variables to what it goes through, also inside enumerate."""
        match loop.iter:
            case ast.Call(ast.Call(args=[_, ast.Name("enumerate")]), [source, *_]):
                pass
            case source:
                pass
        return self.writes(loop.target, names_in(loop.target), getattr(source, "site", NO_SITE))

    def statements(self, place, calls):
        return [ast.copy_location(ast.Expr(call), place) for call in calls]

    def visit_fields(self, node, *fields):
        """Leaves the others alone, such as annotations and patterns."""
        for field in fields:
            setattr(node, field, self.generic_visit(ast.Expr(getattr(node, field))).value)
        return node

    def visit_Name(self, node):
        return self.hook("read", node, self.variable(node.id), node) if isinstance(node.ctx, ast.Load) else node

    def visit_Subscript(self, node):
        return self.part(node, ITEM, self.visit(node.slice), "get", "Items")

    def visit_Attribute(self, node):
        name = node.attr
        classes = [scope.node.name.lstrip("_") for scope in self.scopes if isinstance(scope.node, ast.ClassDef)]
        if classes and name.startswith("__") and not name.endswith("__"):
            name = f"_{classes[-1]}{name}"  # as the compiler would have
        return self.part(node, ATTRIBUTE, ast.Constant(name), "attribute", "Attributes")

    def part(self, node, kind, key, reader, writer):
        name = ast.unparse(node.value)[:60]
        whole = self.visit(node.value)
        site = Site(kind, name, getattr(whole, "site", NO_SITE))
        if isinstance(node.ctx, ast.Load):
            return self.hook(reader, node, site, whole, key)
        return ast.copy_location(ast.Subscript(self.hook(writer, node, site, whole), key, node.ctx), node)

    def visit_Assign(self, node):
        names = [name for target in node.targets for name in names_in(target)]
        return [self.generic_visit(node), *self.statements(node, self.writes(node, names))]

    def visit_AnnAssign(self, node):
        if not node.value:
            return node
        return [self.visit_fields(node, "target", "value"), *self.statements(node, self.writes(node, names_in(node.target)))]

    def visit_AugAssign(self, node):
        if not isinstance(node.target, ast.Name):
            return self.generic_visit(node)
        name = node.target.id
        before = self.hook("updating", node, self.variable(name), ast.Name(name, ast.Load()))
        after = self.hook("updated", node, self.variable(name), ast.Name(name, ast.Load()))
        return [*self.statements(node, [before]), self.generic_visit(node), *self.statements(node, [after])]

    def visit_Delete(self, node):
        calls = [self.hook("deleted", node, self.variable(name)) for target in node.targets for name in names_in(target)]
        return [self.generic_visit(node), *self.statements(node, calls)]

    def visit_NamedExpr(self, node):
        return self.hook("assigned", node, self.variable(node.target.id), self.generic_visit(node))

    def with_writes(self, node, place, names):
        node.body[:0] = self.statements(place, self.writes(place, names))
        return node

    def visit_For(self, node):
        self.generic_visit(node)  # this gives a site to what the loop goes through
        node.body[:0] = self.statements(node.target, self.loop_writes(node))
        return node

    def visit_With(self, node):
        names = [name for item in node.items for name in names_in(item.optional_vars)]
        return self.with_writes(self.generic_visit(node), node, names)

    def visit_match_case(self, node):
        return self.with_writes(self.visit_fields(node, "guard", "body"), node.pattern, names_in(node.pattern))

    def visit_function(self, node):
        self.scopes.append(scope_of(node))
        self.visit_fields(node, "body")
        self.scopes.pop()
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = visit_ClassDef = visit_function

    def visit_comprehension_expression(self, node):
        first = self.visit(node.generators[0].iter)  # it belongs to the scope outside
        self.scopes.append(Scope(node, {name for loop in node.generators for name in names_in(loop.target)}, set()))
        for loop in node.generators:
            loop.iter = first if loop is node.generators[0] else self.visit(loop.iter)
            self.visit_fields(loop, "target", "ifs")
            loop.ifs[:0] = self.loop_writes(loop)
        self.visit_fields(node, *(("key", "value") if isinstance(node, ast.DictComp) else ("elt",)))
        self.scopes.pop()
        if not isinstance(node, ast.ListComp):
            return node
        # Each element counts as written by its own round of the loop.
        node.elt = self.hook("element", node.elt, Site(ITEM, ""), node.elt)
        return self.hook("built", node, Site(ITEM, "", node.elt.site), node)

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_comprehension_expression
