"""Hands an inline assembly statement on to the C compiler."""

from __future__ import annotations

from coachwhip.backend.csource.body import Body
from coachwhip.backend.csource.spelling import EXACT, quoted
from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.cells import GLOBAL
from coachwhip.codegen.values import ADDRESS, CONSTANT, MEMORY
from coachwhip.platform.scalars import BLOCK, F128

_BLOCK_TYPES = {1: "u8", 2: "u16", 4: "u32", 8: "u64", 16: "lanes16"}
_ONLY_MEMORY = "=+&%,<>moVQA"


def write_assembly(body: Body, statement: AssemblyStatement, machine: str) -> None:
    if not statement.is_extended:
        body.add(f" __asm__({quoted(statement.template)});")
        return
    memory = _ONLY_MEMORY.rstrip("QA") if machine == "x86_64" else _ONLY_MEMORY
    before: list[str] = []
    after: list[str] = []
    sections: list[list[str]] = [[], [], [], statement.exits]
    for index, operand in enumerate(statement.operands):
        if operand.value.kind == MEMORY and not operand.constraint.strip(memory):
            text = f"*(struct ALIASING {{ u8 bytes[{operand.size or 1}]; }} *)"
            text += body.location(operand.value)
        else:
            is_in_memory = not operand.constraint.strip(memory)
            text = _value(body, operand, f"operand{index}", is_in_memory, before, after)
        name = f"[{operand.name}] " if operand.name else ""
        sections[not operand.is_output].append(f'{name}"{operand.constraint}"({text})')
    sections[2] = [f'"{name}"' for name in dict.fromkeys([*statement.clobbers, "memory"])]
    if statement.exits:
        statement.exit_taken = body.scratch("u32 @")
        taken = body.name(statement.exit_taken)
        before.insert(0, f"__label__ {', '.join(statement.exits)};")
        landings = [
            f"if (0) {{ {name}: {taken} = {number}; }}"
            for number, name in enumerate(statement.exits, 1)
        ]
        after[:0] = [f"{taken} = 0;", *landings]
    lists = " : ".join(", ".join(part) for part in sections[: 4 if statement.exits else 3])
    keywords = "__asm__ __volatile__" + " goto" * bool(statement.exits)
    text = f"{keywords}({quoted(statement.template)} : {lists});"
    body.add(f" {{ {' '.join([*before, text, *after])} }}")


def _value(
    body: Body,
    operand: AssemblyOperand,
    name: str,
    is_in_memory: bool,
    before: list[str],
    after: list[str],
) -> str:
    value = operand.value
    if not (operand.is_output or operand.register or is_in_memory):
        if value.kind == CONSTANT:
            return f"({EXACT[value.type]}){body.read(value)}"
        if value.kind == ADDRESS and value.cell.storage == GLOBAL:
            return body.location(value)
    whole = f"struct {{ u8 bytes[{operand.size}]; }}"
    type_ = _BLOCK_TYPES.get(operand.size, whole) if value.type == BLOCK else EXACT[value.type]
    initial = ""
    if operand.is_read and value.type >= F128:
        copy = body.name(body.scratch(type_ + " @"))
        body.add(f" COPY(&{copy}, {body.location(value)}, {operand.size})")
        initial = f" = {copy}"
    elif operand.is_read:
        initial = f" = {body.name(body.computed(value.type, body.read(value)))}"
    if operand.register:
        before.append(f'register {type_} {name} __asm__("{operand.register}"){initial};')
    else:
        before.append(f"{type_} {name}{initial};")
    if operand.is_output:
        operand.result = body.scratch(type_ + " @")
        after.append(f"{body.name(operand.result)} = {name};")
    return name
