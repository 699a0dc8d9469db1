import pytest

from coachwhip import CompileError
from coachwhip.builder import (
    F32,
    F64,
    I32,
    I64,
    POINTER,
    U8,
    Array,
    BuildError,
    Module,
    Record,
    Signature,
)

PAIR = Record("pair", {"a": I32, "b": I32})


def foreign_local():
    module = Module()
    with module.define(module.function("other", Signature(None, [I32]))) as code:
        return code.parameters[0]


@pytest.mark.parametrize(
    ("stack", "misuse", "message"),
    [
        ([], lambda c: c.drop(), "drop: stack underflow: needs 1 value, but the stack is []"),
        ([I32], lambda c: c.binary("+"), "needs 2 values, but the stack is [I32]"),
        ([I32, F64], lambda c: c.binary("<"), "one type, but found I32 and F64"),
        ([F64, F64], lambda c: c.binary("%"), "binary '%': does not apply to F64"),
        ([POINTER, POINTER], lambda c: c.binary("+"), "does not apply to POINTER"),
        ([I32, I32], lambda c: c.binary("**"), "'**' is not one of + - *"),
        ([F64], lambda c: c.unary("~"), "does not apply to F64"),
        ([F64], lambda c: c.convert(POINTER), "cannot make POINTER from F64"),
        ([], lambda c: c.constant(U8, 256), "256 is not a value of U8"),
        ([], lambda c: c.constant(I32, 1.5), "1.5 is not a value of I32"),
        ([], lambda c: c.constant(F32, 1e60), "1e+60 is not a value of F32"),
        ([], lambda c: c.constant(int, 1), "takes Scalar, not <class 'int'>"),
        ([I64], lambda c: c.set(c.local(I32)), "set: needs [I32], but found [I64]"),
        ([], lambda c: c.get(c.local(PAIR)), "is not a scalar; use its address"),
        ([], lambda c: c.get(foreign_local()), "belongs to another function"),
        ([], lambda c: c.address(Module().string("a")), "belongs to another module"),
        ([I32, POINTER], lambda c: c.store(I32), "needs [POINTER, I32], but found [I32, POINTER]"),
        ([POINTER], lambda c: c.field(PAIR, "c"), "<Record pair> has no field 'c'"),
        ([POINTER, F64], lambda c: c.index(I32), "needs a POINTER and an integer"),
        ([F64], lambda c: c.branch(c.label()), "needs an integer or a POINTER"),
        ([POINTER, I64], lambda c: c.call(Signature(None, [I32])), "needs [POINTER, I32]"),
        ([POINTER, I32], lambda c: c.call(Signature(None), extra=1), "cannot take extra=1"),
        ([I32, I32], lambda c: c.return_(), "needs the stack to be [I32], not [I32, I32]"),
        ([], lambda c: c.jump(c.label()), "<Label 1> is jumped to, but was never placed"),
        ([I32], lambda c: None, "control can get here without a return_"),
        ([], lambda c: (c.place(a := c.label()), c.place(a)), "has been placed already"),
        ([I32, I32], lambda c: (c.branch(a := c.label()), c.drop(), c.place(a)), "[I32] at <Label"),
    ],
)
def test_operation(stack, misuse, message):
    module = Module()
    with pytest.raises(BuildError) as raised:
        with module.define(module.function("f", Signature(I32))) as code:
            code.line(3)
            for type_ in stack:
                code.constant(type_, 0)
            misuse(code)
    assert str(raised.value).startswith("in 'f', line 3: ") and message in str(raised.value)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda m: (m.variable("a", I32), m.external("a", I32)), "'a' is declared twice"),
        (lambda m: m.variable("a b", I32), "ASCII letters, digits and underscores"),
        (lambda m: m.variable("a", PAIR, [1, 2, 3]), "3 values are too many"),
        (lambda m: m.variable("a", Array(U8, 2), "ab"), "takes a list, not 'ab'"),
        (lambda m: m.variable("a", I64, m.string("a")), "is not a value of I64"),
        (lambda m: Array(I64, 1 << 40), "smaller than 1 GB"),
        (lambda m: Signature(None, [Array(I32, 2)]), "only a scalar or a record can be passed"),
        (lambda m: (m.function("f", Signature(None), export=False), m.compile()), "never defined"),
    ],
)
def test_declaration(misuse, message):
    with pytest.raises(BuildError, match=message):
        misuse(Module())


def test_refused_operation_changes_nothing():
    module = Module()
    function = module.function("f", Signature(I32))
    with module.define(function) as code:
        code.constant(I32, 5)
        with pytest.raises(BuildError, match="underflow"):
            code.swap()
        with pytest.raises(BuildError, match="has not ended"):
            module.compile()
        code.return_()
    with pytest.raises(BuildError, match="has ended"):
        code.trap()
    with pytest.raises(BuildError, match="defined twice"), module.define(function):
        pass
    with pytest.raises(CompileError, match="unknown target"):
        module.compile(target="z80")
    assert module.load().f() == 5
