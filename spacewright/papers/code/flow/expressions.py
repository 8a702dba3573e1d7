"""Evaluating expressions, and noting the settings that they read."""

import ast
from dataclasses import replace

from spacewright.papers.code.flow import calls, classes, containers, names, operators, statements
from spacewright.papers.code.flow.state import Frame
from spacewright.papers.code.flow.values import (
    MAX_ITEMS,
    SCALAR,
    UNKNOWN,
    Arguments,
    Function,
    Items,
    Record,
    Scope,
    Value,
    describe,
    join,
    truth,
)

_Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


def evaluate(frame: Frame, node: ast.expr) -> Value:
    match node:
        case ast.Name():
            return _noted(frame, node, names.lookup(frame, node.id))
        case ast.Constant():
            is_huge = isinstance(node.value, int) and node.value.bit_length() > 64
            return node.value if isinstance(node.value, SCALAR) and not is_huge else UNKNOWN
        case ast.Attribute():
            owner = evaluate(frame, node.value)
            return _noted(frame, node, classes.attribute(frame, owner, node.attr))
        case ast.Call():
            callee = evaluate(frame, node.func)
            result = calls.call(frame, callee, arguments_of(frame, node))
            is_lookup = getattr(node.func, "attr", getattr(node.func, "id", "")) in (
                "get",
                "getattr",
            )
            return _noted(frame, node, result) if is_lookup else result
        case ast.Subscript():
            owner = evaluate(frame, node.value)
            if isinstance(node.slice, ast.Slice):
                parts = (node.slice.lower, node.slice.upper, node.slice.step)
                return containers.cut(frame, owner, [p and evaluate(frame, p) for p in parts])
            return _noted(frame, node, containers.item(frame, owner, evaluate(frame, node.slice)))
        case ast.BinOp():
            left, right = evaluate(frame, node.left), evaluate(frame, node.right)
            return operators.binary(frame, node, left, right)
        case ast.UnaryOp():
            return operators.unary(node.op, evaluate(frame, node.operand))
        case ast.Compare():
            operands = [evaluate(frame, part) for part in (node.left, *node.comparators)]
            return operators.compare(frame, node.ops, operands)
        case ast.BoolOp():
            return _boolean(frame, node)
        case ast.IfExp():
            known = truth(evaluate(frame, node.test))
            if known is not None:
                return _arm(frame, node.body if known else node.orelse)
            with frame.run.perhaps():
                return join([_arm(frame, node.body), _arm(frame, node.orelse)])
        case ast.List() | ast.Tuple() | ast.Set():
            kind = {ast.List: list, ast.Tuple: tuple, ast.Set: set}[type(node)]
            return frame.run.items(node, *_spread(frame, node.elts), kind)
        case ast.Dict():
            return _dict(frame, node)
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
            return _comprehension(frame, node)
        case ast.Lambda():
            return Function(node, frame.scope)
        case ast.JoinedStr():
            return operators.concatenate([evaluate(frame, part) for part in node.values])
        case ast.FormattedValue(format_spec=None, conversion=-1):
            value = evaluate(frame, node.value)
            return str(value) if isinstance(value, SCALAR) else UNKNOWN
        case ast.NamedExpr():
            value = evaluate(frame, node.value)
            statements.assign(frame, node.target, value)
            return value
        case ast.Await():
            return evaluate(frame, node.value)
        case ast.Yield() | ast.YieldFrom():
            value = evaluate(frame, node.value) if node.value else None
            frame.returns += [Items([value], exact=False), UNKNOWN]
            return UNKNOWN
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            evaluate(frame, child)
    return UNKNOWN


def _noted(frame: Frame, node: ast.expr, value: Value) -> Value:
    frame.run.trace.notes[node].add(describe(value))
    return value


def _arm(frame: Frame, node: ast.expr) -> Value:
    frame.run.trace.ran.add(node)
    return evaluate(frame, node)


def _boolean(frame: Frame, node: ast.BoolOp) -> Value:
    decisive = isinstance(node.op, ast.Or)
    region = frame.run.region
    results: list[Value] = []
    for operand in node.values:
        value = _arm(frame, operand)
        known = truth(value)
        if known is decisive:
            # `unknown and False` is false, whatever the unknown is.
            results = [value] if isinstance(value, bool) or not decisive else [*results, value]
            break
        if known is None or operand is node.values[-1]:
            results.append(value)
            frame.run.new_region()
    frame.run.region = region
    return join(results)


def _spread(frame: Frame, nodes: list[ast.expr]) -> tuple[list[Value], bool]:
    """The values of a display, and whether they are exactly these."""
    values: list[Value] = []
    exact = True
    for node in nodes:
        if isinstance(node, ast.Starred):
            items = containers.iterate(frame, evaluate(frame, node.value))
            values += items.values[:MAX_ITEMS]
            exact &= items.exact and len(items.values) <= MAX_ITEMS
        else:
            values.append(evaluate(frame, node))
    return values, exact


def arguments_of(frame: Frame, node: ast.Call) -> Arguments:
    values, exact = _spread(frame, node.args)
    if not exact:
        sure = next(i for i, part in enumerate(node.args) if isinstance(part, ast.Starred))
        calls.escape(frame, *values[sure:])
        values = values[:sure]
    arguments = Arguments(values, open=not exact, node=node)
    for keyword in node.keywords:
        value = evaluate(frame, keyword.value)
        if keyword.arg:
            arguments.keywords[keyword.arg] = value
        else:
            containers.spread_keywords(frame, value, arguments)
    return arguments


def _dict(frame: Frame, node: ast.Dict) -> Record:
    record = frame.run.record(node)
    for key, entry in zip(node.keys, node.values, strict=True):
        if key is None:
            containers.update(frame, record, evaluate(frame, entry))
        else:
            value = UNKNOWN if entry in frame.run.skipped else evaluate(frame, entry)
            containers.store(frame, record, evaluate(frame, key), value, entry)
    return record


def _comprehension(outer: Frame, node: _Comprehension) -> Value:
    run = outer.run
    scope = Scope(node, run.region, module=outer.scope.module, parent=outer.scope)
    values: list[Value] = []
    record = run.record(node)
    start = run.region

    def loop(frame: Frame, clauses: list[ast.comprehension]) -> None:
        if not clauses:
            if isinstance(node, ast.DictComp):
                key = evaluate(frame, node.key)
                containers.store(frame, record, key, evaluate(frame, node.value))
            else:
                values.append(evaluate(frame, node.elt))
            return
        items = containers.iterate(frame, evaluate(frame, clauses[0].iter))
        elements = list(items.values)
        if not statements.is_worth_unrolling(frame, items):
            elements = [containers.element(items)]
            run.new_region()
        inner = replace(frame, repeats=frame.repeats * max(len(elements), 1))
        for element in elements:
            statements.assign(inner, clauses[0].target, element)
            tests = [truth(evaluate(inner, test)) for test in clauses[0].ifs]
            if False not in tests:
                if None in tests:
                    run.new_region()
                loop(inner, clauses[1:])

    loop(replace(outer, scope=scope), node.generators)
    exact, run.region = run.region == start, start
    return record if isinstance(node, ast.DictComp) else run.items(node, values, exact)
