"""Makes a Pascal library look like C to `load`: objects, and a wrapper for each export."""

from __future__ import annotations

from coachwhip.api.pascal.project import Project
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.sources import Input, Source, Translator
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.symbols import Routine
from coachwhip.frontend.pascal.types import NO_TYPE, Signature, Structure, Type, element_of
from coachwhip.platform import scalars
from coachwhip.support.diagnostics import CompileError, plain_error

_PREFIX = b"pascal."
_SCALARS = {
    **{scalars.I8: "signed char", scalars.U8: "unsigned char", scalars.I16: "short"},
    **{scalars.U16: "unsigned short", scalars.I32: "int", scalars.U32: "unsigned"},
    **{scalars.I64: "long", scalars.U64: "unsigned long", scalars.F32: "float"},
    **{scalars.F64: "double", scalars.F80: "long double"},
}
# The routines of the unit WhipPython
_PRELUDE = """\
void whip_raise(const char *class_name, const char *message);
void whip_guard(void (*)(void *), void *, void (*)(const char *, const char *));
void whip_set_string(char **, const char *);
void whip_start(void) __asm__("whippython.initialization");
"""


class PascalError(Exception):
    """An exception that left loaded Pascal code."""

    def __init__(self, class_name: str, message: str) -> None:
        super().__init__(class_name, message)
        self.class_name = class_name
        self.message = message

    def __str__(self) -> str:
        return f"{self.class_name}: {self.message}"


def raise_exception(class_name: bytes, message: bytes) -> None:
    raise PascalError(class_name.decode(), message.decode("utf-8", "replace"))


def as_c(inputs: list[Input], translator: Translator) -> tuple[list[Source], list[str]]:
    """The sources that stand for the first input, with the others; and the libraries it needs."""
    if not inputs:
        raise plain_error("no input files")
    c_settings, settings = translator.settings(), PascalSettings()
    settings.code.level, settings.is_debugged = c_settings.code.level, c_settings.code.debug
    settings.unit_folders += translator.folders
    settings.language.include_folders.extend(translator.folders)
    for _, definition in translator.macros:
        name, _, value = definition.partition("=")
        settings.language.symbols.append((name, value))
    settings.language.export_prefix = _PREFIX
    settings.extra_units.append("whippython")
    project = Project(settings, inputs[0].name)
    try:
        unit = project.compile(inputs[0].contents)
    except CompileError as error:
        raise CompileError(project.diagnostics.reported or error.diagnostics) from None
    for diagnostic in project.diagnostics.reported:
        translator.warn(diagnostic)
    if not unit.is_library:
        raise plain_error(f"{inputs[0].name} must be a 'library', with 'exports'")
    glue = _Glue()
    for public, routine in unit.public_names:
        if public.startswith(_PREFIX):
            glue.add(public.removeprefix(_PREFIX).decode(), routine)
    sources: list[Source] = [
        glue.text(),
        *[project.objects[key] for key in project.link_order()],
    ]
    sources += [each.contents or each.name for each in inputs[1:]]
    requests = [each for each in project.link_requests if each not in project.objects]
    return sources, [each.removeprefix("-l") for each in requests]


def _is_text(type_: Type) -> bool:
    return type_.kind == ty.LONG_STRING and element_of(type_).size == 1


class _Glue:
    def __init__(self) -> None:
        self._lines = [_PRELUDE]
        self._names: dict[Type, str] = {}
        self._routine = ""

    def text(self) -> str:
        return "\n".join(self._lines)

    def add(self, name: str, routine: Routine) -> None:
        """The wrapper gathers its arguments in a structure, for a call under Pascal's `try`."""
        self._routine = name
        signature, frame = routine.signature, f"struct whip_{name}"
        declared: list[str] = []  # the wrapper's parameters, which are the frame's fields too
        passed: list[tuple[str, str]] = []  # the type and the value of each argument
        strings: list[str] = []
        for parameter in signature.parameters:
            label, type_ = parameter.name + "_", parameter.type
            if _is_text(type_) and not parameter.is_indirect:
                declared.append(f"const char *{label}")
                passed.append(("char *", f"f->strings[{len(strings)}]"))
                strings.append(label)
            elif type_.kind == ty.OPEN_ARRAY:
                const = "const " * (parameter.mode < ty.VAR)
                declared += [f"{const}{self._type(element_of(type_))} *{label}", f"long {label}n"]
                passed += [("const void *", f"f->{label}"), ("long", f"f->{label}n - 1")]
            elif parameter.mode >= ty.VAR or type_.kind == ty.UNTYPED:
                const = "const " * (parameter.mode < ty.VAR)
                declared.append(f"{const}{self._type(type_)} *{label}")
                passed.append(("const void *", f"f->{label}"))
            else:
                declared.append(f"{self._type(type_)} {label}")
                is_indirect = parameter.is_indirect and not signature.is_as_in_c(type_)
                by_value = (self._type(type_), f"f->{label}")
                passed.append(("void *", f"&f->{label}") if is_indirect else by_value)
        result, returned, store = self._result(signature, passed)
        labels = [each.rpartition(" ")[2].lstrip("*") for each in declared]
        fields = [*declared, f"char *strings[{len(strings) + 1}]"]
        fields += [f"{result} result"] if result != "void" else []
        setting = [f"whip_set_string(f.strings + {n}, {each});" for n, each in enumerate(strings)]
        clearing = [f"whip_set_string(f.strings + {n}, 0);" for n in range(len(strings))]
        if _is_text(signature.result):  # it must outlast the wrapper, so the next call frees it
            setting.append("static char *last; whip_set_string(&last, 0);")
            clearing.append('last = (char *)f.result; if (!last) f.result = "";')
        self._lines.append(f"""
{frame} {{ {"; ".join(fields)}; }};
{returned} whip_pascal_{name}({", ".join([each for each, _ in passed]) or "void"})
    __asm__("{_PREFIX.decode()}{name}");
static void whip_call_{name}(void *frame) {{
    {frame} *f = frame;
    {store}whip_pascal_{name}({", ".join([each for _, each in passed])});
}}
{result} {name}({", ".join(declared) or "void"}) {{
    {frame} f = {{{", ".join(labels) or "0"}}};
    whip_start();
    {" ".join(setting)}
    whip_guard(whip_call_{name}, &f, whip_raise);
    {" ".join(clearing)}
    {"" if result == "void" else "return f.result;"}
}}""")

    def _result(self, signature: Signature, passed: list[tuple[str, str]]) -> tuple[str, str, str]:
        """The wrapper's result type, the Pascal routine's, and the text that stores the latter."""
        if signature.result is NO_TYPE:
            return "void", "void", ""
        result = "const char *" if _is_text(signature.result) else self._type(signature.result)
        if not signature.returns_in_memory():
            return result, result, "f->result = "
        passed.insert(0, ("void *", "&f->result"))
        return result, "void", ""

    def _type(self, type_: Type) -> str:
        kind = type_.kind
        if kind == ty.UNTYPED:
            return "void"
        if kind == ty.CHARACTER and type_.size == 1:
            return "char"
        if kind == ty.BOOLEAN and type_.size == 1 and not type_.is_signed():
            return "_Bool"
        if kind == ty.POINTER and not element_of(type_).is_managed:
            return self._type(element_of(type_)) + " *"
        if kind in (ty.POINTER, ty.CLASS, ty.CLASS_REFERENCE):
            return "void *"
        if (kind <= ty.REAL or kind == ty.SET) and type_.scalar in _SCALARS and not type_.scale:
            return _SCALARS[type_.scalar]
        if type_ not in self._names:
            self._declare(type_)
        return self._names[type_]

    def _declare(self, type_: Type) -> None:
        name = type_.name if type_.name.isidentifier() else f"whip_type_{len(self._names)}"
        if isinstance(type_, Structure) and type_.kind == ty.RECORD and not type_.is_managed:
            self._names[type_] = name
            self._lines.append(f"typedef struct {name} {name};")
            self._lines.append(f"struct {name} {{ {self._fields(type_)} }};")
        elif type_.kind == ty.ARRAY and not ty.element_bits(type_):
            element, count = self._type(element_of(type_)), type_.high - type_.low + 1
            name = self._names[type_] = f"whip_type_{len(self._names)}"
            self._lines.append(f"typedef struct {{ {element} items[{count}]; }} {name};")
        elif isinstance(type_, Signature) and type_.context == ty.PLAIN and self._is_plain(type_):
            listed = ", ".join([self._type(each.type) for each in type_.parameters]) or "void"
            result = "void" if type_.result is NO_TYPE else self._type(type_.result)
            name = self._names[type_] = f"whip_type_{len(self._names)}"
            self._lines.append(f"typedef {result} (*{name})({listed});")
        else:
            raise self._refusal(type_)

    def _is_plain(self, signature: Signature) -> bool:
        is_direct = not any([parameter.is_indirect for parameter in signature.parameters])
        return is_direct and not signature.returns_in_memory()

    def _fields(self, record: Structure) -> str:
        """C must come to the same layout by itself."""
        end, fields = 0, []
        for field in record.fields:
            alignment = field.type.alignment
            is_natural = field.offset == (end + alignment - 1) & -alignment and not field.width
            if not is_natural or field.type.scalar == scalars.F80 or alignment > record.alignment:
                raise self._refusal(record)
            end = field.offset + field.type.size
            fields.append(f"{self._type(field.type)} {field.name};")
        return " ".join(fields)

    def _refusal(self, type_: Type) -> CompileError:
        return plain_error(f"'{self._routine}' needs {type_.described()}, which Python cannot pass")
