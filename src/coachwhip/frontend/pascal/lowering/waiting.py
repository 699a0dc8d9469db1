"""Tells a loop that waits for a signal handler from one that makes its own progress.

It is a guess: a loop that is wrongly taken to wait only reads memory more often than it must.
"""

from __future__ import annotations

from coachwhip.frontend.pascal.model import tree
from coachwhip.frontend.pascal.model.symbols import Variable
from coachwhip.frontend.pascal.model.tree import Expression, Statement


def waits(loop: tree.Loop) -> bool:
    """Whether some condition for leaving it reads only what the loop never assigns."""
    conditions, assigned = [loop.test], set[Variable]()
    statements: list[Statement] = [loop.body, tree.Evaluate(0, loop.step or loop.test)]
    while statements:
        node = statements.pop()
        if isinstance(node, tree.Evaluate):
            _note_assigned(node.expression, assigned)
        elif isinstance(node, tree.If) and _ends_by_leaving(node.then):
            conditions.append(node.test)
        statements += _inner_statements(node)
    while conditions:
        condition = conditions.pop()
        if isinstance(condition, tree.ShortCircuit):
            conditions += [condition.left, condition.right]
        elif isinstance(condition, tree.Not):
            conditions.append(condition.operand)
        elif not condition.has_call and _only_others_change(condition, assigned):
            return True
    return False


def _inner_statements(node: Statement) -> list[Statement]:
    if isinstance(node, tree.Block):
        return node.statements
    if isinstance(node, tree.Loop):
        return [node.body, tree.Evaluate(0, node.step or node.test)]
    if isinstance(node, tree.Try):
        return [node.body, node.handler]
    if isinstance(node, tree.If):
        return [node.then] if node.otherwise is None else [node.then, node.otherwise]
    if isinstance(node, tree.Case):
        return node.arms if node.otherwise is None else [*node.arms, node.otherwise]
    return []


def _ends_by_leaving(node: Statement) -> bool:
    while isinstance(node, tree.Block) and node.statements:
        node = node.statements[-1]
    return isinstance(node, tree.Leave) and node.how != tree.CONTINUE


def _note_assigned(expression: Expression, assigned: set[Variable]) -> None:
    pending = [expression]
    while pending:
        node = pending.pop()
        if isinstance(node, tree.Sequence):
            pending += [node.first, node.value]
        elif isinstance(node, tree.Store):
            place = node.place
            while isinstance(place, (tree.Part, tree.Element, tree.Dereference)):
                place = _operands(place)[0]
            if isinstance(place, tree.VariableUse):
                assigned.add(place.variable)


def _only_others_change(condition: Expression, assigned: set[Variable]) -> bool:
    reads_memory, pending = False, [condition]
    while pending:
        node = pending.pop()
        if isinstance(node, tree.VariableUse):
            if node.variable in assigned:
                return False
            reads_memory = reads_memory or node.is_indirect or bool(node.variable.link_name)
        reads_memory = reads_memory or isinstance(node, (tree.Dereference, tree.Element))
        pending += _operands(node)
    return reads_memory


def _operands(node: Expression) -> list[Expression]:
    """For a place, what it is a part of comes first."""
    if isinstance(node, (tree.Binary, tree.ShortCircuit)):
        return [node.left, node.right]
    if isinstance(node, (tree.Convert, tree.Unary, tree.Not, tree.Length)):
        return [node.operand]
    if isinstance(node, (tree.Part, tree.BitField)):
        return [node.whole]
    if isinstance(node, tree.Dereference):
        return [node.address]
    if isinstance(node, tree.Element):
        return [node.array, node.index]
    if isinstance(node, tree.Sequence):
        return [node.first, node.value]
    if isinstance(node, tree.Checked):
        return [node.test, node.value]
    if isinstance(node, tree.Choice):
        return [node.test, node.if_true, node.if_false]
    return []
