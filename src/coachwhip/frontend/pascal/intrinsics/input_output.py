"""`Write`, `Read` and their relatives, which become one library call for each argument."""

from __future__ import annotations

from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, all_of, library_call, retyped
from coachwhip.frontend.pascal.model.symbols import Variable
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    Characters,
    Expression,
    Length,
    RealConstant,
    Store,
)
from coachwhip.frontend.pascal.model.types import Type, element_of
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import U64
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_NOT_GIVEN: Final = -32767  # a width or a number of decimals


@final
class InputOutput:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def expand(self, call: Invocation) -> Expression | None:
        if call.name.startswith("read"):
            return self._read(call)
        if call.name == "val":
            return self._val(call)
        if call.name != "reset" and call.name != "rewrite":
            return None
        build = self._build
        call.count(1, 2)
        file = call.variable(0)
        if file.type.kind == ty.TEXT:
            call.count(1, 1)
            opening = library_call(call.name + "Text", [build.address(file)])
        elif file.type.kind == ty.FILE:
            size = build.word(element_of(file.type).size or 128)
            record = call.integer(1) if len(call.arguments) == 2 else size
            opening = library_call(call.name + "File", [build.address(file), record])
        else:
            raise call.mismatch(file, "a file")
        return build.io_checked(opening, call.position)

    def _standard_file(self, key: str) -> Expression:
        file = self._standard.declared(key)
        assert isinstance(file, Variable)
        return self._build.address(self._build.use(file))

    def _file(self, call: Invocation, steps: list[Expression]) -> Expression:
        return self._build.address(self._build.hold_place(call.variable(0), steps))

    # Writing

    def write(self, name: str, position: int) -> Expression:
        parser, build = self._parser, self._build
        call = Invocation(parser, name, [], position)
        formats: list[list[Expression]] = []
        if parser.accept(tk.OPEN) and not parser.accept(tk.CLOSE):
            while not formats or parser.accept(tk.COMMA):
                call.arguments.append(parser.expressions.value())
                formats.append([])
                while parser.accept(tk.COLON):
                    formats[-1].append(parser.expressions.value_of(self._standard.int64))
            parser.expect(tk.CLOSE)
        if name == "str":
            call.count(2, 2)
            return self._to_string(call, 1, formats)
        if name == "writestr":
            call.count(2, len(formats))
            return self._to_string(call, 0, formats)
        kind = call.arguments[0].type.kind if formats else ty.NOTHING
        if kind == ty.FILE:
            return self._transfer(call, "WriteRecord")
        steps: list[Expression] = []
        file = self._file(call, steps) if kind == ty.TEXT else self._standard_file("output")
        for index in range(int(kind == ty.TEXT), len(formats)):
            steps.append(self._write_one(call, file, call.arguments[index], formats[index]))
        ending = library_call("WriteLine" if name == "writeln" else "EndWrite", [file])
        return build.io_checked(after(steps, ending), position)

    def _to_string(
        self, call: Invocation, target: int, formats: list[list[Expression]]
    ) -> Expression:
        parser, build = self._parser, self._build
        place = call.variable(target)
        if not parser.wide_strings.is_text(place.type) or place.type.kind <= ty.POINTER:
            raise call.mismatch(place, "a string")
        sink = build.address(build.temporary(self._standard.text))
        is_long = call.name == "writestr" or place.type.kind == ty.LONG_STRING
        text = build.temporary(self._standard.ansistring if is_long else self._standard.shortstring)
        opening = "WriteToLong" if is_long else "WriteToShort"
        steps: list[Expression] = [library_call(opening, [sink, build.address(text)])]
        for index, value in enumerate(call.arguments):
            if index != target:
                steps.append(self._write_one(call, sink, value, formats[index]))
        steps.append(library_call("EndWrite", [sink]))
        return after(steps, parser.assignments.store(place, text, call.position))

    def _write_one(
        self, call: Invocation, file: Expression, value: Expression, format_: list[Expression]
    ) -> Expression:
        build, standard, type_ = self._build, self._standard, value.type
        if len(format_) > 1 + int(type_.kind == ty.REAL):
            raise call.error("only a real number can be given a number of decimals")
        width = format_[0] if format_ else build.word(_NOT_GIVEN)
        if type_.kind == ty.INTEGER:
            name = "WriteUnsigned" if type_.scalar == U64 else "WriteInteger"
            return library_call(name, [file, build.wide(value), width])
        if type_.kind == ty.REAL:
            decimals = format_[1] if len(format_) == 2 else build.word(_NOT_GIVEN)
            if type_.scale:
                details = [build.word(type_.scale), width, decimals]
                return library_call("WriteFixedPoint", [file, value, *details])
            if isinstance(value, RealConstant):
                value = self._parser.conversions.rounded(value)
            value = self._parser.conversions.real(value, standard.extended)
            return library_call("WriteReal", [file, value, build.word(type_.size), width, decimals])
        if type_.kind == ty.BOOLEAN:
            return library_call("WriteBoolean", [file, build.wide(value), width])
        if type_.kind == ty.ENUMERATION:
            names = build.description(type_, True)
            return library_call("WriteName", [file, build.wide(value), names, width])
        if type_.is_variant():
            value = self._parser.conversions.convert(value, standard.ansistring, call.position)
        if format_ and is_wide(value.type):
            return self._write_padded_wide(file, value, width)
        value = self._parser.wide_strings.narrowed(value)
        if not self._parser.strings.is_text(value.type):
            raise call.mismatch(value, "a number, a string, a boolean or an enumeration")
        return library_call("WriteText", [file, Characters(value), width])

    def _write_padded_wide(
        self, file: Expression, value: Expression, width: Expression
    ) -> Expression:
        """The width is in wide characters, each of which may take several bytes."""
        build, int64, strings = self._build, self._standard.int64, self._parser.wide_strings
        steps: list[Expression] = []
        width = build.hold(width, steps)
        wide = build.hold(strings.string(value), steps)
        narrow = build.hold(strings.narrowed(wide), steps)
        extra = Binary(int64, op.SUBTRACT, Length(int64, narrow), Length(int64, wide))
        arguments = [file, Characters(narrow), Binary(int64, op.ADD, width, extra)]
        return after(steps, library_call("WriteText", arguments))

    def _transfer(self, call: Invocation, routine: str) -> Expression:
        """Read or write the records of a typed file."""
        parser, build = self._parser, self._build
        record = element_of(call.arguments[0].type)
        if record.kind == ty.UNTYPED or call.name.endswith("ln"):
            raise call.mismatch(call.arguments[0], "a text file")
        steps: list[Expression] = []
        file = self._file(call, steps)
        for index in range(1, len(call.arguments)):
            value = call.arguments[index]
            is_direct = ty.are_equal(value.type, record)
            if routine == "WriteRecord":
                value = value if is_direct else parser.assignments.copy(value, record)
            else:
                value = call.variable(index) if is_direct else build.temporary(record)
            steps.append(library_call(routine, [file, build.address(value)]))
            if routine == "ReadRecord" and not is_direct:
                steps.append(parser.assignments.store(call.variable(index), value, call.position))
        return build.io_checked(all_of(steps), call.position)

    # Reading

    def _read(self, call: Invocation) -> Expression:
        build = self._build
        kind = call.arguments[0].type.kind if call.arguments else ty.NOTHING
        if kind == ty.FILE:
            return self._transfer(call, "ReadRecord")
        steps: list[Expression] = []
        if call.name == "readstr":
            call.count(2, len(call.arguments))
            file = build.address(build.temporary(self._standard.text))
            copy = self._parser.assignments.copy(call.value(0), self._standard.ansistring)
            steps.append(library_call("ReadFrom", [file, Characters(copy)]))
        else:
            file = self._file(call, steps) if kind == ty.TEXT else self._standard_file("input")
        for index in range(int(kind == ty.TEXT or call.name == "readstr"), len(call.arguments)):
            steps.append(self._read_one(call, file, call.variable(index)))
        if call.name == "readln":
            steps.append(library_call("ReadLine", [file]))
        return build.io_checked(all_of(steps), call.position)

    def _read_one(self, call: Invocation, file: Expression, place: Expression) -> Expression:
        build, standard, type_ = self._build, self._standard, place.type
        if is_wide(type_) and type_.kind in (ty.LONG_STRING, ty.ARRAY):
            text = build.temporary(standard.ansistring)
            stored = self._parser.assignments.store(place, text, call.position)
            return after([self._read_one(call, file, text)], stored)
        if type_.kind == ty.LONG_STRING:
            return library_call("ReadLong", [file, build.address(place)])
        if type_.kind == ty.SHORT_STRING:
            return library_call("ReadShort", [file, build.address(place), build.high_bound(place)])
        if ty.is_characters(type_, ty.ARRAY):
            size = build.word(type_.size - int(type_.low == 0))
            return library_call(
                "ReadArray", [file, build.address(place), size, build.word(type_.size)]
            )
        if type_.kind == ty.CHARACTER:
            name = "ReadWideCharacter" if is_wide(type_) else "ReadCharacter"
            return Store(place, library_call(name, [file], type_))
        if type_.kind == ty.ENUMERATION:
            names = build.description(type_, True)
            return Store(
                place, retyped(library_call("ReadName", [file, names], standard.int64), type_)
            )
        if type_.kind != ty.INTEGER and type_.kind != ty.REAL:
            raise call.mismatch(place, "a number, a character or a string")
        name, result = self._number_routine(type_)
        return self._store_number(place, library_call("Read" + name, [file], result), call)

    def _number_routine(self, type_: Type) -> tuple[str, Type]:
        standard = self._standard
        if type_.kind == ty.REAL:
            return "Real", standard.extended
        return ("Integer", standard.int64) if type_.is_signed() else ("Unsigned", standard.qword)

    def _store_number(self, place: Expression, number: Expression, call: Invocation) -> Expression:
        return Store(place, self._parser.conversions.convert(number, place.type, call.position))

    def _val(self, call: Invocation) -> Expression:
        build, int64 = self._build, self._standard.int64
        call.count(2, 3)
        place, code = call.variable(1), build.temporary(int64)
        type_ = place.type
        arguments = [call.text(0), build.address(code)]
        if type_.kind == ty.ENUMERATION:
            number = library_call("ValName", [*arguments, build.description(type_, True)], int64)
            store: Expression = Store(place, retyped(number, type_))
        elif type_.kind == ty.INTEGER or type_.kind == ty.REAL:
            name, result = self._number_routine(type_)
            number = library_call("Val" + name, [*arguments, build.word(type_.size)], result)
            store = self._store_number(place, number, call)
        else:
            raise call.mismatch(place, "a number")
        if len(call.arguments) == 2:
            return store
        outcome = call.variable(2)
        if outcome.type.kind != ty.INTEGER:
            raise call.mismatch(outcome, "an integer")
        return after([store], Store(outcome, retyped(code, outcome.type)))
