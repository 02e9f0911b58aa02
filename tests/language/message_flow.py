"""Follows strings through the source to find which messages, and which attributes, it asks for.

A string is followed through variables, arguments, fields and results, in no order. A collection
stands for all that is in it, and a class for its objects, whose types come from the annotations.
"""

import ast
import re
from collections import defaultdict
from itertools import product
from typing import NamedTuple

# These make a message from an id, which is the argument in this place.
TAKE_AN_ID = {"Message": 0, "message": 0, "about": 1, "_filled": 0}
# In the table of built ids, for values that are written out in the source and can be followed.
WRITTEN_OUT = object()
# What goes into these built-ins and methods comes out again.
_PASS_ON = {
    "enumerate", "filter", "get", "items", "list", "max", "min", "next", "pop", "reversed",
    "sorted", "tuple", "values", "zip",
}  # fmt: skip
_STEPS = (
    ast.Assign, ast.AnnAssign, ast.AugAssign, ast.NamedExpr, ast.For, ast.comprehension,
    ast.Return, ast.Yield, ast.YieldFrom, ast.Call, ast.Attribute, ast.FunctionDef,
)  # fmt: skip


class Asked(NamedTuple):
    """A message that has been made, as against a string that might be an id."""

    id: str


class Built(NamedTuple):
    """An f-string, with a shape such as `step-{}`."""

    shape: str
    node: ast.JoinedStr
    scope: tuple


class Flow:
    """The ids that are `asked` for. `built` has the values for each shape of f-string.

    A scope is a module and then the classes and functions that something is in. A place is where
    values are held: a variable or a field, as its owner and its name, or a function's result.
    """

    def __init__(self, modules, built):
        self.asked, self.unknown_shapes, self._built = set(), set(), built
        self._held, self._readers, self._waiting = defaultdict(set), defaultdict(set), set()
        self._own_names, self._imports = defaultdict(set), defaultdict(set)
        self._definitions, self._scope_of = defaultdict(list), {}
        for module in modules:
            self._survey(module, (module,))
        while self._waiting:
            self._step = self._waiting.pop()
            self._follow(*self._step)

    def made_by(self, function):
        """The ids of the messages that a function of that name returns."""
        results = (self._held[each] for each in self._definitions[function])
        return {each.id for result in results for each in result if isinstance(each, Asked)}

    def _survey(self, node, scope):
        """Note who owns each name, and every step that there is to follow."""
        match node:
            case ast.alias():
                self._imports[scope[0]].add(node.name)
            case ast.ClassDef() | ast.FunctionDef():
                self._definitions[node.name].append(node)
                self._scope_of[node], scope = scope, (*scope, node)
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                self._own_names[scope[-1]].add(name)
        if isinstance(node, _STEPS):
            self._waiting.add((node, scope))
        for child in ast.iter_child_nodes(node):
            self._survey(child, scope)

    def _follow(self, node, scope):
        match node:
            case ast.Assign():
                for target in node.targets:
                    self._assign(target, node.value, scope)
            case ast.AnnAssign():
                self._assign(node.target, node.annotation, scope, self._types)
                self._assign(node.target, node.value, scope)
            case ast.AugAssign() | ast.NamedExpr():
                self._assign(node.target, node.value, scope)
            case ast.For() | ast.comprehension():
                for each in getattr(node.iter, "elts", [node.iter]):
                    self._assign(node.target, each, scope)
            case ast.Return() | ast.Yield() | ast.YieldFrom():
                self._put(scope[-1], self._values(node.value, scope))
            case ast.FunctionDef(args=taken):
                self._put(node, self._types(node.returns, scope))
                for each in _parameters_of(node):
                    self._put((node, each.arg), self._types(each.annotation, scope))
                last_first = zip(taken.args[::-1], taken.defaults[::-1], strict=False)
                keywords = zip(taken.kwonlyargs, taken.kw_defaults, strict=True)
                for each, default in (*last_first, *keywords):
                    self._put((node, each.arg), self._values(default, scope))
            case ast.Call():
                self._pass_arguments(node, scope)
                self._values(node, scope)
            case ast.Attribute(attr="hint" | "detail"):
                self._values(node, scope)

    def _assign(self, target, value, scope, read=None):
        read = read or self._values
        match target:
            case ast.Tuple():
                is_paired = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
                for index, each in enumerate(target.elts):
                    self._assign(each, value.elts[index] if is_paired else value, scope)
            case ast.Starred() | ast.Subscript():
                self._assign(target.value, value, scope)
            case ast.Name():
                self._put(self._variable(target.id, scope), read(value, scope))
            case ast.Attribute():
                for owner in self._classes(target.value, scope):
                    self._put((owner, target.attr), read(value, scope))

    def _pass_arguments(self, call, scope):
        function, arguments = call.func, call.args
        if _name_of(function) in ("partial", "map"):
            function, *arguments = arguments
        if _name_of(function) in (*TAKE_AN_ID, "part"):
            return  # or each caller would get back every other caller's message
        keywords = {each.arg: each.value for each in call.keywords}
        for called in self._callees(function, scope):
            parameters = self._parameters(called)
            given = dict(zip(parameters, arguments, strict=False))
            given |= {each: keywords[each[1]] for each in parameters if each[1] in keywords}
            for parameter, argument in given.items():
                self._put(parameter, self._values(argument, scope))

    def _callees(self, function, scope):
        return [each for each in self._values(function, scope) if isinstance(each, ast.AST)]

    def _parameters(self, called):
        """The places that its arguments go to, in order."""
        if isinstance(called, ast.FunctionDef):
            return [(called, each.arg) for each in _parameters_of(called)]
        lineage = self._lineage(called)
        members = [(owner, each) for owner in lineage for each in owner.body]
        if makers := [each for _, each in members if getattr(each, "name", "") == "__init__"]:
            return self._parameters(makers[0])
        fields = [(owner, each) for owner in reversed(lineage) for each in owner.body]
        return [
            (owner, each.target.id) for owner, each in fields if isinstance(each, ast.AnnAssign)
        ]

    def _values(self, node, scope):
        """Every string and message that an expression can give."""

        def any_of(*nodes):
            return set().union(*(self._values(each, scope) for each in nodes))

        match node:
            case ast.Constant(value=str()):
                return {node.value}
            case ast.JoinedStr():
                pieces = (x.value if isinstance(x, ast.Constant) else "{}" for x in node.values)
                return {Built("".join(pieces), node, scope)}
            case ast.Name(id="self" | "cls"):
                return {each for each in scope if isinstance(each, ast.ClassDef)}
            case ast.Call(func=ast.Name(id="super")):
                return {base for each in scope for base in self._bases(each)}
            case ast.Name():
                return self._get(self._variable(node.id, scope)) | self._defined(node.id, scope)
            case ast.Attribute(attr="hint" | "detail"):
                return self._parts(any_of(node.value), {node.attr})
            case ast.Attribute():
                return self._members(node, scope)
            case ast.Call() if getattr(scope[-1], "name", "") == "part":
                return set()
            case ast.Call() if _name_of(node.func) in TAKE_AN_ID:
                at = TAKE_AN_ID[_name_of(node.func)]
                return self._ask(any_of(*node.args[at : at + 1]))
            case ast.Call(func=ast.Attribute(attr="part")):
                return self._parts(any_of(node.func.value), any_of(*node.args))
            case ast.Call() if _name_of(node.func) in _PASS_ON:
                return any_of(getattr(node.func, "value", None), *node.args)
            case ast.Call():
                callees = self._callees(node.func, scope)
                made = {each for each in callees if isinstance(each, ast.ClassDef)}
                return made.union(*map(self._get, callees))
            case ast.IfExp():
                return any_of(node.body, node.orelse)
            case ast.BinOp(op=ast.Add() | ast.BitOr() | ast.Mult()):
                return any_of(node.left, node.right)
            case ast.BoolOp():
                return any_of(*node.values)
            case ast.Dict():
                return any_of(*node.keys, *node.values)
            case ast.Tuple() | ast.List() | ast.Set():
                return any_of(*node.elts)
            case ast.GeneratorExp() | ast.ListComp() | ast.SetComp():
                return any_of(node.elt)
            case ast.Subscript() | ast.Starred() | ast.NamedExpr() | ast.DictComp():
                return any_of(node.value)
        return set()

    def _ask(self, values):
        ids = {id for each in values for id in self._spellings(each)}
        self.asked |= ids
        return set(map(Asked, ids))

    def _spellings(self, value):
        if not isinstance(value, Built):
            return [value] if isinstance(value, str) else []
        if not re.fullmatch(r"([\w.-]|\{\})+", value.shape):
            return []  # no id has such a character
        if value.shape not in self._built:
            self.unknown_shapes.add(value.shape)
            return []
        fillings = self._built[value.shape]
        if fillings is WRITTEN_OUT:
            gaps = [x.value for x in value.node.values if isinstance(x, ast.FormattedValue)]
            found = (self._values(gap, value.scope) for gap in gaps)
            fillings = product(*([x for x in each if isinstance(x, str)] for each in found))
        return [value.shape.format(*(x if isinstance(x, tuple) else [x])) for x in fillings]

    def _parts(self, values, attributes):
        names = [each.id for each in values if isinstance(each, Asked) and "." not in each.id]
        return self._ask({f"{name}.{attribute}" for name in names for attribute in attributes})

    def _variable(self, name, scope):
        """A public constant is the same in every module."""
        owners = (x for x in reversed(scope) if x is scope[-1] or type(x) is not ast.ClassDef)
        owner = next((each for each in owners if name in self._own_names[each]), None)
        return None if owner is scope[0] and name.isupper() and name[0] != "_" else owner, name

    def _members(self, attribute, scope):
        """The fields, properties and methods of that name, or what a module has by it."""
        name, owners = attribute.attr, self._classes(attribute.value, scope)
        found = set().union(*(self._get((owner, name)) for owner in owners))
        is_a_module = not owners and _name_of(attribute.value) in self._imports[scope[0]]
        if is_a_module:
            found |= self._get((None, name))
        for each in self._definitions.get(name, ()):
            around = self._scope_of[each][-1]
            if around in owners or (is_a_module and isinstance(around, ast.Module)):
                is_a_property = any("property" in ast.unparse(x) for x in each.decorator_list)
                found |= self._get(each) if is_a_property else {each}
        return found

    def _classes(self, node, scope):
        classes = (each for each in self._values(node, scope) if isinstance(each, ast.ClassDef))
        return {owner for each in classes for owner in self._lineage(each)}

    def _lineage(self, child):
        return [child, *(each for base in self._bases(child) for each in self._lineage(base))]

    def _bases(self, child):
        bases = (self._types(x, self._scope_of[child]) for x in getattr(child, "bases", ()))
        return set().union(*bases) - {child}

    def _types(self, node, scope):
        """The classes that an annotation names."""
        match node:
            case None | ast.Subscript(value=ast.Name(id="Callable")):
                return set()
            case ast.Name(id=name) | ast.Constant(value=str() as name):
                return self._defined(name, scope)
        return set().union(*(self._types(each, scope) for each in ast.iter_child_nodes(node)))

    def _defined(self, name, scope):
        """The functions and classes that a bare name may be."""
        found = {each: self._scope_of[each][-1] for each in self._definitions.get(name, ())}
        if name in self._imports[scope[0]]:
            return {each for each in found if isinstance(found[each], ast.Module)}
        return {x for x in found if found[x] in scope and not isinstance(found[x], ast.ClassDef)}

    def _get(self, place):
        self._readers[place].add(self._step)
        return self._held[place]

    def _put(self, place, values):
        if not values <= self._held[place]:
            self._held[place] = self._held[place] | values
            self._waiting |= self._readers[place]


def _name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _parameters_of(function):
    taken = (*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs)
    return [each for each in taken if each.arg not in ("self", "cls")]
