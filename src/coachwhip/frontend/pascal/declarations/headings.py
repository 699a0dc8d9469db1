"""The headings of routines: names, parameters, results and directives."""

from __future__ import annotations

import os

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.declarations.typed_constants import is_constant
from coachwhip.frontend.pascal.generics.templates import Opening
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine, Scope
from coachwhip.frontend.pascal.model.tree import Constant
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Signature, Structure, Type
from coachwhip.frontend.pascal.rules.helpers import check_not_helper
from coachwhip.frontend.pascal.rules.names import check_distinct, check_parameter_names
from coachwhip.frontend.pascal.rules.operators import check_operator
from coachwhip.frontend.pascal.rules.routines import check_heading, check_parameter
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

ROUTINE_STARTS: Final = (tk.PROCEDURE, tk.FUNCTION, tk.CONSTRUCTOR, tk.DESTRUCTOR, tk.OPERATOR)

# Only `cdecl` changes how a routine is called.
_CONVENTIONS: Final = frozenset(
    "cdecl stdcall register pascal safecall oldfpccall cppdecl mwpascal winapi far near"
    " sysv_abi_default"
    " varargs".split()
)
_NOT_DISTINCT: Final = ("register", "far", "near", "varargs", "winapi", "sysv_abi_default")
HINTS: Final = ("deprecated", "platform", "experimental", "unimplemented", "library")
_DIRECTIVES: Final = _CONVENTIONS | frozenset(
    "abstract alias assembler deprecated dynamic enumerator experimental export external final"
    " forward inline interrupt iocheck library local message noinline noreturn nostackframe"
    " overload override platform public reintroduce static unimplemented vectorcall virtual"
    " ms_abi_default ms_abi_cdecl weakexternal".split()
)
_UNSUPPORTED: Final = {
    "assembler": "'asm' blocks",
    "safecall": "'safecall' routines",
    "ms_abi_default": "Microsoft's calling conventions",
    "ms_abi_cdecl": "Microsoft's calling conventions",
    "weakexternal": "weak external routines",
    "interrupt": "'interrupt' routines",
    "internproc": "'internproc' routines",
    "vectorcall": "'vectorcall' routines",
}
_OPERATOR_NAMES: Final = {
    **{"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "intdivide": "div"},
    **{"modulus": "mod", "negative": "-", "positive": "+", "equal": "=", "notequal": "<>"},
    **{"lessthan": "<", "greaterthan": ">", "lessthanorequal": "<=", "greaterthanorequal": ">="},
    **{"logicaland": "and", "logicalor": "or", "logicalxor": "xor", "logicalnot": "not"},
    **{"bitwiseand": "and", "bitwiseor": "or", "bitwisexor": "xor", "leftshift": "shl"},
    **{"rightshift": "shr", "implicit": ":=", "explicit": "explicit"},
    **{"inc": "inc", "dec": "dec", "enumerator": "enumerator"},
    **{"initialize": "initialize", "finalize": "finalize", "addref": "addref", "copy": "copy"},
}


def _follow(signature: Signature, convention: str) -> None:
    if convention in ("cdecl", "cppdecl", "varargs"):
        signature.follows_c = True
    if convention == "varargs":
        signature.is_variadic = True


@final
class Headings:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner

    def heading(self, is_of_class: bool, inside: Structure | None) -> Routine | None:
        """None for a generic routine or a method of a generic type, which is dealt with whole."""
        parser, scanner = self._parser, self._scanner
        opening = Opening(tk.OPERATOR if scanner.key == "operator" else scanner.kind, is_of_class)
        if opening.token not in ROUTINE_STARTS:
            raise parser.expected("'procedure' or 'function'")
        scanner.advance()
        opening.owner = inside
        if inside is None:
            self._owner(opening)
        opening.position = scanner.position
        opening.name = (
            self._operator_name() if opening.token == tk.OPERATOR else parser.identifier()
        )
        if is_of_class and opening.token in (tk.CONSTRUCTOR, tk.DESTRUCTOR):
            opening.name = "class " + tk.spelling(opening.token)
        if scanner.kind != tk.LESS and opening.generic is None:
            return self.rest(opening, opening.owner)
        parser.generics.routine(opening)
        return None

    def rest(self, opening: Opening, owner: Structure | None) -> Routine:
        """Read what comes after the name."""
        parser, scanner = self._parser, self._scanner
        token, name, position = opening.token, opening.name, opening.position
        kind = sy.ORDINARY if owner is None else sy.METHOD
        if owner is None and (opening.is_of_class or token in (tk.CONSTRUCTOR, tk.DESTRUCTOR)):
            raise parser.error(position, f"'{name}' belongs to no class or object")
        if opening.is_of_class:
            is_ordinary = token == tk.PROCEDURE or token == tk.FUNCTION
            kind = sy.CLASS_METHOD if is_ordinary else sy.STATIC_METHOD
        elif token == tk.CONSTRUCTOR or token == tk.DESTRUCTOR:
            kind = sy.CONSTRUCTOR if token == tk.CONSTRUCTOR else sy.DESTRUCTOR
        outer_scopes, outer = len(parser.scopes), parser.structure
        if owner is not None:
            parser.structure = owner
            parser.scopes.extend([Scope(each) for each in owner.enclosing()])
        parameters = self.parameters(tk.OPEN, tk.CLOSE)
        result_name = parser.identifier() if token == tk.OPERATOR and scanner.key else ""
        result = NO_TYPE
        if (token == tk.FUNCTION or token == tk.OPERATOR) and parser.accept(tk.COLON):
            result = parser.types.named()
        elif owner is not None and kind == sy.CONSTRUCTOR:
            made = owner.extended or owner
            if made.kind == ty.CLASS or made.kind == ty.OBJECT:
                result = made if made.kind == ty.CLASS else parser.standard.boolean
        del parser.scopes[outer_scopes:]
        parser.structure = outer
        routine = Routine(name, Signature(parameters, result, ty.PLAIN), position, kind)
        if parser.is_on(sw.C_CALLS):  # C has no methods or nested routines to call back
            is_member = owner is not None or parser.scopes[-1].structure is not None
            routine.signature.follows_c = not is_member and parser.body is parser.main
        routine.owner = owner
        routine.result_name = result_name
        routine.lacks_result = token == tk.FUNCTION and result is NO_TYPE
        self.directives(routine)
        if parser.scopes[-1].structure is not None or owner is None:
            check_heading(parser, routine, opening.is_of_class)
            check_parameter_names(parser, routine)
            if token == tk.OPERATOR:
                check_operator(parser, routine)
        if routine.signature.follows_c and "external" in routine.directives:
            self._drop_bounds(routine.signature)
        if owner is not None and "static" in routine.directives:
            routine.kind = sy.STATIC_METHOD
        return routine

    def _drop_bounds(self, signature: Signature) -> None:
        """C takes the address of an open array alone, and an `array of const` as its `...`."""
        parameters = signature.parameters
        if parameters and self._parser.conversions.is_array_of_const(parameters[-1].type):
            parameters.pop()
            signature.is_variadic = True
        for parameter in parameters:
            parameter.has_bound = False

    def _owner(self, opening: Opening) -> None:
        """Outside a structure's declaration, the name of a method says whose it is."""
        parser, scanner = self._parser, self._scanner
        if parser.unit.has_generics:
            opening.generic = parser.generics.owner()
        while scanner.kind == tk.IDENTIFIER and scanner.next_is((b".",)):
            owner = opening.owner
            symbol = parser.find(scanner.key) if owner is None else owner.find(scanner.key)
            if opening.generic is not None:
                opening.path.append(scanner.key)
            elif isinstance(symbol, sy.TypeName) and isinstance(symbol.type, Structure):
                opening.owner = symbol.type
            else:
                raise parser.error(scanner.position, f"'{scanner.word.text}' has no methods")
            scanner.advance()
            parser.expect(tk.DOT)

    def _operator_name(self) -> str:
        scanner = self._scanner
        if scanner.key in _OPERATOR_NAMES:
            name = _OPERATOR_NAMES[scanner.key]
        elif tk.POWER <= scanner.kind <= tk.IS or scanner.kind == tk.NOT:
            name = tk.spelling(scanner.kind)
        else:
            raise self._parser.unsupported(f"overloads of '{scanner.word.text}'")
        scanner.advance()
        if name == ":=" or name == "explicit":
            self._parser.standard.has_converters = True
        return "operator " + name

    def parameters(self, opener: int, closer: int) -> list[Parameter]:
        parser = self._parser
        parameters: list[Parameter] = []
        if not parser.accept(opener) or parser.accept(closer):
            return parameters
        while not parameters or parser.accept(tk.SEMICOLON):
            if self._scanner.kind == tk.PROCEDURE or self._scanner.kind == tk.FUNCTION:
                parameters.append(self._routine_parameter())
                continue
            mode = self._mode()
            names = parser.identifiers()
            type_ = parser.standard.untyped
            if mode == ty.BY_VALUE or self._scanner.kind == tk.COLON:
                parser.expect(tk.COLON)
                type_ = parser.types.parameter_type(mode)
                check_parameter(parser, type_, mode, names[0][1])
                check_not_helper(parser, type_, names[0][1])
            parameters += [Parameter(name, type_, mode, position) for name, position in names]
            position = self._scanner.position
            if parser.accept(tk.EQUAL):
                default = parameters[-1].default = parser.expressions.value_of(type_)
                if not is_constant(default) or len(names) > 1 or mode >= ty.VAR:
                    raise parser.error(
                        position, "a default is one constant for one value parameter"
                    )
            elif len(parameters) > len(names) and parameters[-1 - len(names)].default is not None:
                raise parser.expected("a default value, since the parameter before has one")
        parser.expect(closer)
        check_distinct(parser, parameters)
        return parameters

    def parameters_and_result(self, is_function: bool) -> tuple[list[Parameter], Type]:
        """Of a procedural type."""
        parameters = self.parameters(tk.OPEN, tk.CLOSE)
        if not is_function:
            return parameters, NO_TYPE
        self._parser.expect(tk.COLON)
        return parameters, self._parser.types.named()

    def _routine_parameter(self) -> Parameter:
        """A heading as a parameter, as in Standard Pascal. It takes nested routines too."""
        parser, scanner = self._parser, self._scanner
        if not parser.is_on(sw.NESTED_PROCEDURALS):
            parser.error(scanner.position, "this parameter needs {$modeswitch nestedprocvars}")
        is_function = scanner.kind == tk.FUNCTION
        scanner.advance()
        position, name = scanner.position, parser.identifier()
        parser.descend()
        parameters, result = self.parameters_and_result(is_function)
        parser.depth -= 1
        return Parameter(name, Signature(parameters, result, ty.NESTED), ty.BY_VALUE, position)

    def _mode(self) -> int:
        parser = self._parser
        if parser.accept(tk.VAR):
            return ty.VAR
        if parser.accept(tk.CONST):
            return ty.CONST
        if self._scanner.next_is((b":", b",")):
            return ty.BY_VALUE
        position = self._scanner.position
        if parser.accept_word("out"):
            if not parser.is_on(sw.OUT_PARAMETERS):
                parser.error(position, "'out' needs {$mode objfpc} or {$mode delphi}")
            return ty.OUT
        return ty.CONST_REFERENCE if parser.accept_word("constref") else ty.BY_VALUE

    def conventions(self, type_: Type) -> bool:
        """After a procedural type."""
        scanner = self._scanner
        is_there = False
        while scanner.key in _CONVENTIONS and not scanner.next_is((b":", b",")):
            if scanner.next_is((b"=",)) and self._parser.types.forward is not None:
                break
            if isinstance(type_, Signature):
                _follow(type_, scanner.key)
            scanner.advance()
            is_there = True
        return is_there

    def has_conventions_before_value(self) -> bool:
        """Whether the like of `; cdecl =` comes next."""
        if self._scanner.kind != tk.SEMICOLON or self._scanner.next_is((b"{", b"(*")):
            return False  # looking past a directive would obey it twice
        ahead = self._scanner.fork()
        ahead.advance()
        return ahead.key in _CONVENTIONS and ahead.next_is((b"=",))

    def directives(self, routine: Routine) -> None:
        parser, scanner = self._parser, self._scanner
        is_member = routine.owner is not None or parser.scopes[-1].structure is not None
        if scanner.key not in _DIRECTIVES and (scanner.kind != tk.END or not is_member):
            parser.expect(tk.SEMICOLON)
        while True:
            if parser.accept(tk.OPEN_BRACKET):
                while not parser.accept(tk.CLOSE_BRACKET):
                    self._directive(routine)
                    parser.accept(tk.COMMA)
            elif scanner.key not in _DIRECTIVES or (is_member and scanner.key == "public"):
                return
            elif scanner.key != "alias" and scanner.next_is((b":", b",", b"=")):
                return
            else:
                self._directive(routine)
            parser.accept(tk.SEMICOLON)

    def external_name(self, declared: str) -> bytes:
        """Read what follows `external`: a library, and a name in it."""
        parser, scanner = self._parser, self._scanner
        if scanner.kind != tk.SEMICOLON and scanner.key != "name":
            scanner.directives.request_library(os.fsdecode(parser.expressions.text()))
        return parser.expressions.text() if parser.accept_word("name") else declared.encode()

    def _directive(self, routine: Routine) -> None:
        parser, scanner = self._parser, self._scanner
        key = scanner.key
        if key in _UNSUPPORTED:
            raise parser.unsupported(_UNSUPPORTED[key])
        if key in HINTS and key in routine.directives:
            parser.error(scanner.position, f"'{key}' is given twice")
        elif key in _CONVENTIONS and key not in _NOT_DISTINCT:
            if (
                "external" in routine.directives
                and routine.convention != key
                and not parser.is_on(sw.BORLAND)
            ):
                parser.error(scanner.position, f"'{key}' must come before 'external'")
            routine.convention = key
        parser.identifier()
        routine.directives.add("virtual" if key == "dynamic" else key)
        _follow(routine.signature, key)
        if key == "external":
            routine.link_name = self.external_name(routine.name)
            parser.standard.foreign_names.add(routine.link_name)
        elif (key == "alias" and parser.accept(tk.COLON)) or (
            key == "public" and parser.accept_word("name")
        ):
            routine.public_names.append(parser.expressions.text())
        elif key == "public" and parser.scopes[-1].structure is None:
            routine.public_names.append(routine.name.encode())
        elif key == "message":
            self._message(routine)
        elif key == "enumerator":
            routine.directives.add("enumerator " + parser.identifier().lower())
        elif key == "deprecated":
            parser.accept(tk.TEXT)
        elif key == "virtual":
            parser.accept(tk.INTEGER)

    def _message(self, routine: Routine) -> None:
        parser = self._parser
        position, message = self._scanner.position, parser.expressions.value()
        parameters = routine.signature.parameters
        if len(parameters) != 1 or parameters[0].mode != ty.VAR or not is_constant(message):
            raise parser.error(position, "a message is a constant, for one 'var' parameter")
        owner = routine.owner
        if owner is not None and parser.is_on(sw.DELPHI) and owner.extended is not None:
            return  # a helper's is never sent any
        if owner is None or owner.kind != ty.CLASS:
            raise parser.error(position, "only a class handles messages")
        if message.type.kind == ty.INTEGER and isinstance(message, Constant):
            routine.message = b"%d" % (message.value & 0xFFFFFFFF)
        else:
            routine.message = b"'" + (constant_text(message) or b"")
