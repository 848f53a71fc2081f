"""Every small change to a program's comparisons, operators, numbers and statements."""

import ast
import copy

_SWAPS = {
    ast.Lt: [ast.LtE],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE],
    ast.GtE: [ast.Gt],
    ast.Eq: [ast.GtE, ast.LtE],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_TWINS = {"n": "m", "y": "x", "a": "b", "ny": "nx", "now": "used", "held": "keys", "popleft": "pop"}
_TWINS |= {new: old for old, new in _TWINS.items()}


def _changes(node):
    """The (field, new value) pairs that mutate a node."""
    if isinstance(node, ast.Compare):
        for place, op in enumerate(node.ops):
            for other in _SWAPS.get(type(op), []):
                yield "ops", [*node.ops[:place], other(), *node.ops[place + 1 :]]
    if isinstance(node, ast.BinOp | ast.BoolOp):
        yield from (("op", other()) for other in _SWAPS.get(type(node.op), []))
    if isinstance(node, ast.BoolOp):
        for place in range(len(node.values)):
            rest = node.values[:place] + node.values[place + 1 :]
            yield "values", rest * (2 if len(rest) == 1 else 1)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (("value", node.value + step) for step in (1, -1))
    for field in ("id", "attr"):
        if getattr(node, field, None) in _TWINS and isinstance(node.ctx, ast.Load):
            yield field, _TWINS[getattr(node, field)]


def mutants(source):
    """The source of each program that differs from this one in one place."""
    tree = ast.parse(source)
    for index, node in enumerate(ast.walk(tree)):
        for field, value in _changes(node):
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[index], field, value)
            yield ast.unparse(mutant) + "\n"
