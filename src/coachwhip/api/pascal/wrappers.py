"""The C functions through which Python calls a Pascal library's exports.

A wrapper gathers its arguments in a structure, for a call under Pascal's `try`. Its own names all
start with `whip_`, which leaves the others to the library.
"""

from __future__ import annotations

from coachwhip.api.c_spelling import c_name
from coachwhip.api.pascal.c_types import CTypes, NotInC, is_plain_array
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Signature, Type, element_of
from coachwhip.support.diagnostics import plain_error

# The host supplies `whip_raise`, and Pascal the other routines that are only declared.
_PRELUDE = """\
void whip_raise(const char *class_name, const char *message);
void whip_guard(void (*)(void *), void *, void (*)(const char *, const char *));
void whip_set_string(char **, const char *);
void whip_prepare(void) __asm__("whippython.initialization");
void whip_start(int, char **, char **) __asm__("system._startlibrary");

struct whip_process { int count; char **arguments, **environment; };
static void whip_start_units(void *given) {
    struct whip_process *process = given;
    whip_prepare();
    whip_start(process->count, process->arguments, process->environment);
}
void whip_start_library(int count, char **arguments, char **environment) {
    whip_guard(whip_start_units, &(struct whip_process){count, arguments, environment}, whip_raise);
}
"""


def wrappers(exports: list[tuple[str, str, Routine]]) -> str:
    """Each export is its name, the symbol that it has, and its routine."""
    types, texts = CTypes(), []
    for name, symbol, routine in exports:
        try:
            texts.append(_Wrapper(routine.signature, types).text(c_name(name), symbol))
        except NotInC as problem:
            needed = problem.type.described()
            raise plain_error(f"'{name}' needs {needed}, which Python cannot pass") from None
    return "\n".join([_PRELUDE, *types.definitions(), *texts])


def _is_text(type_: Type) -> bool:
    return type_.kind == ty.LONG_STRING and element_of(type_).size == 1


class _Wrapper:
    def __init__(self, signature: Signature, types: CTypes) -> None:
        self._signature = signature
        self._types = types
        self._received: list[tuple[str, str]] = []  # the type and name of each of its parameters
        self._passed: list[tuple[str, str]] = []  # the type and value of each of Pascal's
        self._strings: list[str] = []  # the parameters that become Pascal strings
        if signature.returns_in_memory():
            self._passed.append(("void *", "&whip_frame->whip_result"))
        for parameter in signature.parameters:
            self._add(parameter)

    def _receive(self, type_: str, name: str) -> str:
        """Give the parameter's value, as the call under `try` finds it."""
        name = c_name(name)
        while any(name == taken for _, taken in self._received):
            name += "_"
        self._received.append((type_, name))
        return "whip_frame->" + name

    def _add(self, parameter: Parameter) -> None:
        name, type_ = parameter.name, parameter.type
        if _is_text(type_) and not parameter.is_indirect:
            self._passed.append(("char *", f"whip_frame->whip_strings[{len(self._strings)}]"))
            self._strings.append(self._receive("const char *", name).removeprefix("whip_frame->"))
        elif type_.kind == ty.OPEN_ARRAY or is_plain_array(type_):
            self._add_pointer(parameter, self._types.element_name(type_))
            if type_.kind == ty.OPEN_ARRAY:
                self._passed.append(("long", self._receive("long", name + "_length") + " - 1"))
        elif parameter.mode >= ty.VAR or type_.kind == ty.UNTYPED:
            self._add_pointer(parameter, self._types.name(type_))
        elif parameter.mode == ty.CONST and ty.is_characters(type_, ty.POINTER):
            self._add_pointer(parameter, "char")
        else:
            value = self._receive(self._types.name(type_), name)
            if parameter.is_indirect and not self._is_record_as_in_c(parameter):
                self._passed.append(("void *", "&" + value))
            else:
                self._passed.append((self._types.name(type_), value))

    def _is_record_as_in_c(self, parameter: Parameter) -> bool:
        return parameter.mode <= ty.CONST and self._signature.is_as_in_c(parameter.type)

    def _add_pointer(self, parameter: Parameter, target: str) -> None:
        qualifier = " const" if parameter.mode < ty.VAR else ""
        self._passed.append(
            ("const void *", self._receive(f"{target}{qualifier} *", parameter.name))
        )

    def _result_type(self) -> str:
        result = self._signature.result
        if is_plain_array(result):
            return self._types.holder_of(result)
        return "const char *" if _is_text(result) else self._types.name(result)

    def text(self, name: str, symbol: str) -> str:
        result, has_result = self._result_type(), self._signature.result is not NO_TYPE
        is_returned = has_result and not self._signature.returns_in_memory()
        parameters = [f"{type_} {label}" for type_, label in self._received]
        fields = [*parameters, f"char *whip_strings[{len(self._strings) + 1}]"]
        fields += [f"{result} whip_result"] * has_result
        before, after = self._string_keeping()
        return f"""
struct whip_{name} {{ {"; ".join(fields)}; }};
{result if is_returned else "void"} whip_pascal_{name}(
    {", ".join([type_ for type_, _ in self._passed]) or "void"}) __asm__("{symbol}");
static void whip_call_{name}(void *whip_given) {{
    struct whip_{name} *whip_frame __attribute__((unused)) = whip_given;
    {"whip_frame->whip_result = " * is_returned}
    whip_pascal_{name}({", ".join([value for _, value in self._passed])});
}}
{result} {name}({", ".join(parameters) or "void"}) {{
    struct whip_{name} whip_frame = {{{", ".join([label for _, label in self._received]) or "0"}}};
    {before}
    whip_guard(whip_call_{name}, &whip_frame, whip_raise);
    {after}
    {"return whip_frame.whip_result;" * has_result}
}}"""

    def _string_keeping(self) -> tuple[str, str]:
        """The statements before the call and after it."""
        before, after = "", ""
        for index, name in enumerate(self._strings):
            before += f"whip_set_string(whip_frame.whip_strings + {index}, {name});"
            after += f"whip_set_string(whip_frame.whip_strings + {index}, 0);"
        if _is_text(self._signature.result):
            # The result must outlast the wrapper, so the thread's next call frees it.
            after += """static _Thread_local char *whip_last;
    whip_set_string(&whip_last, 0);
    whip_last = (char *)whip_frame.whip_result;
    if (!whip_last) whip_frame.whip_result = "";"""
        return before, after
