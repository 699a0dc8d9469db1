"""A compiler for Toy, on coachwhip's builder alone. docs/builder.md walks through it.

program    = {["extern"] "fn" NAME "(" [parameter {"," parameter}] ")" ["->" type] (block | ";")}
parameter  = NAME ":" type | "..."
type       = "int" | "float" | "text" | "cint" | "[" type "]"
block      = "{" {statement} "}"
statement  = "var" NAME "=" expression ";" | "var" NAME ":" type "[" INTEGER "]" ";"
           | "if" expression block ["else" (block | statement)] | "while" expression block
           | "return" [expression] ";" | "print" expression {"," expression} ";"
           | NAME ["[" expression "]"] "=" expression ";" | call ";"
"""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from coachwhip import CompileError
from coachwhip.builder import (
    F64,
    I32,
    I64,
    POINTER,
    Array,
    BuildError,
    Code,
    Function,
    Local,
    Module,
    Scalar,
    Signature,
)

TOKEN = re.compile(
    r"""(?P<space>\s+|\#.*)|(?P<float>\d+\.\d+(?:e[-+]?\d+)?)|(?P<int>\d+)|(?P<name>[A-Za-z_]\w*)
    |(?P<text>"(?:[^"\\\n]|\\[nt"\\])*")|(?P<mark>\.\.\.|->|[=!<>]=|.)""",
    re.VERBOSE | re.ASCII,
)
KEYWORDS = {"and", "else", "extern", "fn", "if", "not", "or", "print", "return", "var", "while"}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
LEVELS = [("or",), ("and",), COMPARISONS, ("+", "-"), ("*", "/", "%")]
ESCAPES = {"n": "\n", "t": "\t"}
FORMATS = {"int": "%lld", "float": "%g", "text": "%s"}
# `cint` is C's int. It is an `int` everywhere but in a call.
SCALARS = {"int": I64, "float": F64, "cint": I32}


class ToyError(Exception):
    pass


@dataclass
class Token:
    kind: str  # "int", "float", "text", "name" or "end"; for anything else, its text
    text: str
    line: int


@dataclass
class Routine:
    function: Function
    parameters: list[str]
    result: str  # empty for none


def tokenize(source: str) -> list[Token]:
    tokens, line = [], 1
    for match in TOKEN.finditer(source):
        kind, text = str(match.lastgroup), match.group()
        if kind != "space":
            tokens.append(Token(text if kind == "mark" or text in KEYWORDS else kind, text, line))
        line += text.count("\n")
    return [*tokens, Token("end", "the end", line)]


def scalar(type_: str) -> Scalar:
    """Text and arrays are pointers."""
    return SCALARS.get(type_, POINTER)


def as_value(type_: str) -> str:
    return "int" if type_ == "cint" else type_


class Compiler:
    """One pass: a method that parses an expression pushes its value, and returns its type."""

    code: Code

    def __init__(self, source: str, path: str) -> None:
        self.path = path
        self.tokens = tokenize(source)[::-1]
        self.line = 1
        self.module = Module(path)
        printf = self.module.function("printf", Signature(I32, [POINTER], variadic=True))
        self.routines = {"printf": Routine(printf, ["text"], "cint")}
        self.variables: dict[str, tuple[Local, str]] = {}
        self.result = ""

    # Tokens

    def fail(self, message: str) -> NoReturn:
        raise ToyError(f"{self.path}:{self.line}: error: {message}")

    def accept(self, *kinds: str) -> str:
        if self.tokens[-1].kind not in kinds:
            return ""
        self.line = self.tokens[-1].line
        return self.tokens.pop().text

    def expect(self, kind: str) -> str:
        return self.accept(kind) or self.fail(f"expected '{kind}' before '{self.tokens[-1].text}'")

    def require(self, wanted: str, found: str) -> None:
        if found != wanted:
            self.fail(f"expected {wanted or 'no value'}, not {found or 'no value'}")

    # Declarations

    def program(self) -> Module:
        try:
            while not self.accept("end"):
                self.function()
        except BuildError as error:
            self.fail(str(error))
        except RecursionError:
            self.fail("the program is nested too deeply")
        return self.module

    def type(self) -> str:
        if self.accept("["):
            element = self.type()
            self.expect("]")
            return f"[{element}]"
        name = self.expect("name")
        return name if name in (*SCALARS, "text") else self.fail(f"'{name}' is not a type")

    def function(self) -> None:
        is_extern = self.accept("extern")
        self.expect("fn")
        name = self.expect("name")
        names: list[str] = []
        types: list[str] = []
        variadic = False
        self.expect("(")
        while not self.accept(")"):
            if names:
                self.expect(",")
            if self.accept("..."):
                variadic = True
                continue
            names.append(self.expect("name"))
            self.expect(":")
            types.append(self.type())
        result = self.type() if self.accept("->") else ""
        if name == "main":
            self.require("fn main() -> int", f"fn main({', '.join(types)}) -> {as_value(result)}")
            result = "cint"
        signature = Signature(scalar(result) if result else None, [*map(scalar, types)], variadic)
        routine = Routine(self.module.function(name, signature), types, result)
        self.routines[name] = routine
        if is_extern:
            self.expect(";")
        else:
            self.body(routine, names)

    def body(self, routine: Routine, names: list[str]) -> None:
        with self.module.define(routine.function) as self.code:
            self.code.line(self.line)
            places = zip(self.code.parameters, routine.parameters, strict=True)
            self.variables = dict(zip(names, places, strict=True))
            self.result = routine.result
            self.block()

    # Statements

    def block(self) -> None:
        outer = dict(self.variables)
        self.expect("{")
        while not self.accept("}"):
            self.statement()
        self.variables = outer

    def statement(self) -> None:
        self.code.line(self.tokens[-1].line)
        if self.accept("if"):
            self.if_statement()
        elif self.accept("while"):
            self.while_statement()
        else:
            self.simple_statement()
            self.expect(";")

    def if_statement(self) -> None:
        otherwise, end = self.code.label(), self.code.label()
        self.require("int", self.expression())
        self.code.branch(otherwise, when=False)
        self.block()
        self.code.jump(end)
        self.code.place(otherwise)
        if self.accept("else"):
            if self.tokens[-1].kind == "if":
                self.statement()
            else:
                self.block()
        self.code.place(end)

    def while_statement(self) -> None:
        start, end = self.code.label(), self.code.label()
        self.code.place(start)
        self.require("int", self.expression())
        self.code.branch(end, when=False)
        self.block()
        self.code.jump(start)
        self.code.place(end)

    def simple_statement(self) -> None:
        if self.accept("var"):
            self.declaration()
        elif self.accept("print"):
            self.print()
        elif self.accept("return"):
            if self.result:
                self.value(self.result)
            self.code.return_()
        else:
            name = self.expect("name")
            if not self.accept("("):
                self.assignment(name)
            elif self.call(name):
                self.code.drop()

    def declaration(self) -> None:
        name = self.expect("name")
        if self.accept(":"):
            element = self.type()
            self.expect("[")
            self.code.address(self.code.local(Array(scalar(element), int(self.expect("int")))))
            self.expect("]")
            type_ = f"[{element}]"
        else:
            self.expect("=")
            type_ = self.expression()
        self.variables[name] = self.code.local(scalar(type_)), type_
        self.code.set(self.variables[name][0])

    def variable(self, name: str) -> tuple[Local, str]:
        return self.variables.get(name) or self.fail(f"there is no variable '{name}'")

    def assignment(self, name: str) -> None:
        local, type_ = self.variable(name)
        if self.accept("["):
            self.code.get(local)
            element = self.element(type_)
            self.expect("=")
            self.value(element)
            self.code.store(scalar(element))
        else:
            self.expect("=")
            self.value(type_)
            self.code.set(local)

    def print(self) -> None:
        is_last = False
        while not is_last:
            type_ = self.expression()
            is_last = not self.accept(",")
            pattern = FORMATS.get(type_) or self.fail(f"cannot print {type_}")
            self.code.address(self.module.string(pattern + ("\n" if is_last else " ")))
            self.code.swap()
            self.code.call(self.routines["printf"].function, extra=1)
            self.code.drop()

    # Expressions

    def value(self, type_: str) -> None:
        """Push an expression, to be stored or passed as `type_`."""
        self.require(as_value(type_), self.expression())
        self.code.convert(scalar(type_))

    def loaded(self, type_: str) -> str:
        self.code.convert(scalar(as_value(type_)))
        return as_value(type_)

    def expression(self, level: int = 0) -> str:
        if level == len(LEVELS):
            return self.unary()
        type_ = self.expression(level + 1)
        while operator := self.accept(*LEVELS[level]):
            if operator in ("and", "or"):
                self.short_circuit(operator, type_, level)
                continue
            self.require(type_, self.expression(level + 1))
            if type_ != "int" and (type_ != "float" or operator == "%"):
                self.fail(f"'{operator}' does not apply to {type_}")
            self.code.binary(operator)
            if operator in COMPARISONS:
                type_ = self.loaded("cint")
        return type_

    def short_circuit(self, operator: str, left: str, level: int) -> None:
        """As in Python, the result is the last operand that was needed."""
        end = self.code.label()
        self.require("int", left)
        self.code.duplicate()
        self.code.branch(end, when=operator == "or")
        self.code.drop()
        self.require("int", self.expression(level + 1))
        self.code.place(end)

    def unary(self) -> str:
        if self.accept("not"):
            self.require("int", self.expression(LEVELS.index(COMPARISONS)))
            self.code.constant(I64, 0)
            self.code.binary("==")
            return self.loaded("cint")
        if self.accept("-"):
            type_ = self.unary()
            self.code.unary("-")
            return type_
        type_ = self.primary()
        while self.accept("["):
            element = self.element(type_)
            self.code.load(scalar(element))
            type_ = self.loaded(element)
        return type_

    def element(self, array: str) -> str:
        """Replace an array with the address of the element whose index comes next."""
        if not array.startswith("["):
            self.fail(f"{array} is not an array")
        self.value("int")
        self.expect("]")
        self.code.index(scalar(array[1:-1]))
        return array[1:-1]

    def primary(self) -> str:
        if text := self.accept("int"):
            self.code.constant(I64, int(text))
            return "int"
        if text := self.accept("float"):
            self.code.constant(F64, float(text))
            return "float"
        if text := self.accept("text"):
            text = re.sub(r"\\(.)", lambda match: ESCAPES.get(match[1], match[1]), text[1:-1])
            self.code.address(self.module.string(text))
            return "text"
        if self.accept("("):
            type_ = self.expression()
            self.expect(")")
            return type_
        name = self.expect("name")
        if self.accept("("):
            return self.call(name) or self.fail(f"'{name}' gives no value")
        local, type_ = self.variable(name)
        self.code.get(local)
        return self.loaded(type_)

    def call(self, name: str) -> str:
        if name in ("int", "float"):
            if self.expression() not in ("int", "float"):
                self.fail(f"only a number can be made {name}")
            self.expect(")")
            self.code.convert(scalar(name))
            return name
        routine = self.routines.get(name) or self.fail(f"there is no function '{name}'")
        count, wanted = 0, len(routine.parameters)
        while not self.accept(")"):
            if count:
                self.expect(",")
            if count < wanted:
                self.value(routine.parameters[count])
            else:
                self.expression()
            count += 1
        if count < wanted or (count > wanted and not routine.function.signature.variadic):
            self.fail(f"'{name}' takes {wanted} arguments, not {count}")
        self.code.call(routine.function, extra=count - wanted)
        return routine.result and self.loaded(routine.result)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile a Toy program, or run it.")
    parser.add_argument("source", type=Path)
    parser.add_argument("-o", dest="output", type=Path, help="write a program, or C to a .c file")
    parser.add_argument("-O", dest="opt", default="0", choices="0123s")
    parser.add_argument("-g", dest="debug", action="store_true", help="for a debugger")
    parser.add_argument("--target", help="as `whip targets` lists them")
    given = parser.parse_args()
    if given.target and not given.output:
        parser.error("--target needs -o")
    try:
        source = given.source.read_text("utf-8-sig", "surrogateescape")
        compiler = Compiler(source, str(given.source))
        module = compiler.program()
        if "main" not in compiler.routines:
            compiler.fail("there is no function 'main'")
        if given.output is None:
            sys.exit(module.load(opt=given.opt, debug=given.debug).main())
        if given.output.exists() and given.output.samefile(given.source):
            parser.error("the output would overwrite the source")
        if given.output.suffix == ".c":
            given.output.write_text(module.c_source(target=given.target))
        else:
            options = {"target": given.target, "opt": given.opt, "debug": given.debug}
            module.link(given.output, libraries=["m"], **options)
    except (ToyError, CompileError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
