"""What the builder's operations compute, by each way of making code."""

import ctypes
import operator
import struct

import pytest

import coachwhip
from coachwhip.builder import (
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    POINTER,
    U8,
    U16,
    U32,
    U64,
    Array,
    Module,
    Record,
    Signature,
)
from scripts.run_programs import emulator_for

INTEGERS = [I8, U8, I16, U16, I32, U32, I64, U64]
OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (1 if a >= 0 else -1),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def wrapped(type_, number):
    width = int(repr(type_)[1:])
    lowest = -(1 << width - 1) if repr(type_)[0] == "I" else 0
    return (number - lowest) % (1 << width) + lowest


class Program:
    """A `main` that prints numbers, and what they should be."""

    def __init__(self):
        self.module = Module()
        self.printf = self.module.function("printf", Signature(I32, [POINTER], variadic=True))
        self.main = self.module.function("main", Signature(I32))
        self.expected = []

    def show(self, code, expected):
        is_float = isinstance(expected, float)
        if not is_float:
            code.convert(I64)
        code.address(self.module.string("%.3f\n" if is_float else "%lld\n"))
        code.swap()
        code.call(self.printf, extra=1)
        code.drop()
        self.expected.append(f"{expected:.3f}" if is_float else str(wrapped(I64, expected)))

    def function(self, result, parameters):
        name = f"helper{len(self.expected)}"
        return self.module.function(name, Signature(result, parameters), export=False)


def arithmetic(program, main):
    for type_ in INTEGERS:
        left, right = wrapped(type_, -0x6172_6374_6566_6775), 5
        function = program.function(None, [type_, type_])
        with program.module.define(function) as code:
            for name, compute in OPERATORS.items():
                result = compute(left, right)
                expected = int(result) if isinstance(result, bool) else wrapped(type_, result)
                code.get(code.parameters[0])
                code.get(code.parameters[1])
                code.binary(name)
                program.show(code, expected)
            for name, result in ("-", -left), ("~", ~left):
                code.get(code.parameters[0])
                code.unary(name)
                program.show(code, wrapped(type_, result))
            for other in INTEGERS:
                code.get(code.parameters[0])
                code.convert(other)
                program.show(code, wrapped(other, left))
            code.get(code.parameters[1])
            code.convert(F32)
            code.constant(F32, 2)
            code.binary("/")
            code.duplicate()
            program.show(code, 2.5)
            code.convert(type_)
            program.show(code, 2)
        main.constant(type_, left)
        main.constant(type_, right)
        main.call(function)


def order_of_reading(program, code):
    """A value is what it was when it was pushed, whatever is called or stored later."""
    nothing = program.function(None, [])
    with program.module.define(nothing):
        pass
    addressed = code.local(I32)
    code.address(addressed)
    code.drop()
    for variable in code.local(I32), addressed, program.module.variable("counter", I32):
        code.get(variable)
        code.call(nothing)
        code.constant(I32, 7)
        code.set(variable)
        code.get(variable)
        code.binary("-")
        program.show(code, -7)


def values_across_labels(program, code):
    """Fibonacci's numbers, with nothing but the stack."""
    again, count = code.label(), code.local(U8)
    code.constant(F64, 0.5)
    code.constant(I64, 0)
    code.constant(I64, 1)
    code.place(again)
    older = code.local(I64)
    code.swap()
    code.set(older)
    code.duplicate()
    code.get(older)
    code.binary("+")
    code.get(count)
    code.constant(U8, 8)
    code.binary("+")
    code.duplicate()
    code.set(count)
    code.branch(again)
    program.show(code, 3524578)
    program.show(code, 2178309)
    program.show(code, 0.5)


def records(program, main):
    module = program.module
    for fields in {"a": F32, "b": F32}, {"a": U8, "b": F64}, {"a": Array(I16, 20), "b": F64}:
        record = Record("pair", fields)
        double = program.function(record, [I32, record])
        with module.define(double) as code:
            code.address(code.parameters[1])
            code.field(record, "b")
            code.duplicate()
            code.load(fields["b"])
            code.get(code.parameters[0])
            code.convert(fields["b"])
            code.binary("*")
            code.store(fields["b"])
            code.address(code.parameters[1])
            code.return_()
        table = module.variable(f"table{len(program.expected)}", Array(POINTER, 2), [None, double])
        given = module.variable(f"given{len(program.expected)}", record, [None, 1.25])
        copy = main.local(record)
        main.address(copy)
        main.address(table)
        main.constant(I8, 1)
        main.index(POINTER)
        main.load(POINTER)
        main.constant(I32, 2)
        main.address(given)
        main.call(double.signature)
        main.copy(record)
        for variable, expected in (copy, 2.5), (given, 1.25):
            main.address(variable)
            main.field(record, "b")
            main.load(fields["b"])
            program.show(main, expected)


def library_record(program, code):
    quotient = Record("div_t", {"quot": I32, "rem": I32})
    code.constant(I32, 47)
    code.constant(I32, 10)
    code.call(program.module.function("div", Signature(quotient, [I32, I32])))
    code.field(quotient, "rem")
    code.load(I32)
    program.show(code, 7)
    code.size_of(Record("padded", {"a": U8, "b": I64, "c": U16}))
    program.show(code, 24)
    code.get(program.module.external("opterr", I32))
    program.show(code, 1)
    absolute = program.module.function("abs", Signature(I32, [I32]))
    code.get(program.module.variable("pointer", POINTER, absolute))
    code.constant(I32, -3)
    code.call(absolute.signature)
    program.show(code, 3)


@pytest.fixture(scope="module")
def program():
    program = Program()
    with program.module.define(program.main) as code:
        for part in arithmetic, order_of_reading, values_across_labels, records, library_record:
            part(program, code)
        code.constant(I32, 0)
        code.return_()
    return program


@pytest.mark.parametrize("opt", [0, 2])
@pytest.mark.parametrize("machine", ["x86_64", "aarch64", "riscv64"])
def test_machine_code(program, machine, opt, run, tmp_path):
    program.module.link(tmp_path / "a.out", target=f"{machine}-linux-gnu", opt=opt)
    assert run(*emulator_for(machine), "./a.out").stdout.split() == program.expected


def test_webassembly(program, whip, tmp_path):
    program.module.link(tmp_path / "a.wasm", target="wasm32-wasi")
    assert whip("run", "a.wasm").stdout.split() == program.expected


def test_c(program, gcc, run, write):
    gcc("-O1", "-fsanitize=undefined", write("a.c", program.module.c_source()))
    result = run("./a.out")
    assert (result.stdout.split(), result.stderr) == (program.expected, "")


def test_loaded_exports_have_their_types():
    module, point = Module(), Record("point", {"x": F64, "int": I16})
    origin = module.variable("origin", point, [1.5, -2])
    module.variable("name", Array(U8, 4), b"abc", constant=True)
    module.variable("private", I32, export=False)
    module.variable("zero", F64, -0.0)
    with module.define(module.function("double", Signature(point))) as code:
        code.address(origin)
        code.return_()
    library = module.load()
    library.origin.x = 4
    assert (library.double_().x, library.double_().int_) == (4, -2)
    assert bytes(library.name) == b"abc\0"
    assert struct.pack(">d", library.zero)[0] == 0x80
    assert not hasattr(library, "private")


def test_object_links_with_c_and_as_a_shared_library(run, tmp_path):
    module = Module()
    answer = module.variable("answer", I32, 42)
    with module.define(module.function("get", Signature(I32))) as code:
        code.get(answer)
        code.return_()
    coachwhip.link(
        [module.compile(), "int get(void); int main() { return get(); }"], tmp_path / "a"
    )
    assert run("./a", check=False).returncode == 42
    module.link(tmp_path / "a.so", shared=True, opt=2)
    assert ctypes.CDLL(str(tmp_path / "a.so")).get() == 42
