"""Gather input sections into output sections, and put those in order."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.linking import WORD_SIZE
from coachwhip.link.model import InputObject, InputSection, OutputSection
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import align_up
from coachwhip.objfile.elf import SectionHeader
from coachwhip.support.native import Final, i64

# `.text.main` goes into `.text`, and so on.
_FAMILIES: Final = (
    b".text",
    b".rodata",
    b".data",
    b".bss",
    b".tdata",
    b".tbss",
    b".init_array",
    b".fini_array",
    b".preinit_array",
    b".gcc_except_table",
    b".ldata",
    b".lrodata",
    b".lbss",
    b".sdata",
    b".srodata",
    b".sbss",
)
_KEPT_FLAGS: Final = model.ALLOC | model.WRITE | model.EXECUTE | model.TLS
_DEFAULT_PRIORITY: Final = 65536
_LEAST_DEBUG_SAVING: Final = 1 << 16

# The parts of the output, in order
_LOADER_TABLES: Final = 0
_CODE: Final = 1
_CONSTANTS: Final = 2
_WRITABLE_CODE: Final = 3
_THREAD_DATA: Final = 4
_THREAD_ZEROS: Final = 5
_RELOCATED_CONSTANTS: Final = 6
_DATA: Final = 7
_ZEROS: Final = 8
_UNLOADED: Final = 9


def gather_sections(inputs: list[InputSection], bind_now: bool) -> list[OutputSection]:
    """Each member's `address` is left as its offset in its output section."""
    outputs: dict[tuple[bytes, int], OutputSection] = {}
    for section in inputs:
        name = _output_name(section.name)
        key = (name, int(section.flags & (model.ALLOC | model.TLS)))
        output = outputs.get(key)
        if output is None:
            output = outputs[key] = OutputSection(SectionHeader(name, section.type, 0, 1))
            output.header.entry_size = section.entry_size
        _add_member(output, section)
    for output in outputs.values():
        _finish(output, bind_now)
    result = sorted(outputs.values(), key=lambda output: _rank(output))
    for index, output in enumerate(result):
        output.index = index + 1
    return result


def mergeable_strings(files: list[InputObject]) -> list[list[InputSection]]:
    """The sections of one-byte strings that could share their contents, by kind."""
    kinds: dict[tuple[bytes, int, int], list[InputSection]] = {}
    for file in files:
        for section in file.sections:
            if (
                section.flags & ~model.ALLOC == model.MERGE | model.STRINGS
                and section.entry_size == 1
                and section.is_live
                and section.data.endswith(b"\0")
                and not section.relocations
            ):
                key = (_output_name(section.name), int(section.flags), int(section.alignment))
                kinds.setdefault(key, []).append(section)
    return [kind for kind in kinds.values() if _is_worth_merging(kind)]


def _is_worth_merging(sections: list[InputSection]) -> bool:
    """Debug strings have many references to redirect, and take no memory when the program runs."""
    sizes = [section.size for section in sections]
    most_saved = sum(sizes) - max(sizes)
    return most_saved > (0 if sections[0].flags & model.ALLOC else _LEAST_DEBUG_SAVING)


def _output_name(name: bytes) -> bytes:
    if name.startswith(b".data.rel.ro.") or name == b".data.rel.ro":
        return b".data.rel.ro"
    dot = name.find(b".", 1)
    return name[:dot] if dot > 0 and name[:dot] in _FAMILIES else name


def _add_member(output: OutputSection, section: InputSection) -> None:
    header = output.header
    header.flags |= section.flags & _KEPT_FLAGS
    header.alignment = max(header.alignment, section.alignment)
    if header.type != section.type:
        header.type = model.PROGBITS
    if header.entry_size != section.entry_size:
        header.entry_size = 0
    output.members.append(section)
    section.output = output


def _finish(output: OutputSection, bind_now: bool) -> None:
    header = output.header
    name = header.name
    if name in (b".init_array", b".fini_array"):
        header.type = model.INIT_ARRAY if name == b".init_array" else model.FINI_ARRAY
        output.members.sort(key=lambda section: _priority(section.name))
    output.is_relro = header.flags & (model.WRITE | model.EXECUTE) == model.WRITE and (
        header.flags & model.TLS != 0
        or header.type in (model.INIT_ARRAY, model.FINI_ARRAY, model.PREINIT_ARRAY)
        or name in (b".data.rel.ro", b".dynamic", b".got")
        or (name == b".got.plt" and bind_now)
    )
    # Only zeros at the end of the image can be left out of the file.
    if header.type == model.NOBITS and _part(output) not in (_ZEROS, _THREAD_ZEROS, _UNLOADED):
        header.type = model.PROGBITS
    for section in output.members:
        section.address = align_up(header.size, section.alignment)
        header.size = section.address + section.size


def _priority(name: bytes) -> int:
    suffix = name.rpartition(b".")[2]
    return int(suffix) if suffix.isdigit() else _DEFAULT_PRIORITY


def modernize_constructors(section: InputSection) -> None:
    """Turn `.ctors` or `.dtors`, which run backwards, into part of the array that replaced it."""
    if section.name[:7] not in (b".ctors", b".dtors", b".ctors.", b".dtors."):
        return
    priority = _priority(section.name)
    section.name = b".init_array" if section.name.startswith(b".ctors") else b".fini_array"
    if priority != _DEFAULT_PRIORITY:
        section.name += b".%d" % max(_DEFAULT_PRIORITY - 1 - priority, 0)
    last = section.size - WORD_SIZE
    words = [section.data[at : at + WORD_SIZE] for at in range(0, len(section.data), WORD_SIZE)]
    section.data = b"".join(words[::-1])
    relocations = BytesWriter()
    for index in range(section.relocation_count()):
        elf.write_relocation(
            relocations,
            max(last - section.relocation_offset(index), 0),
            section.relocation_type(index),
            section.relocation_symbol_number(index),
            section.relocation_addend(index),
        )
    section.relocations = relocations.getvalue()


def _part(output: OutputSection) -> i64:
    header = output.header
    flags = header.flags
    if not flags & model.ALLOC:
        return _UNLOADED
    if flags & model.TLS:
        return _THREAD_ZEROS if header.type == model.NOBITS else _THREAD_DATA
    if flags & model.EXECUTE:
        return _WRITABLE_CODE if flags & model.WRITE else _CODE
    if not flags & model.WRITE:
        is_plain = header.type in (model.PROGBITS, model.NOBITS) or header.name == b".eh_frame"
        return _CONSTANTS if is_plain and header.name != b".interp" else _LOADER_TABLES
    if output.is_relro:
        return _RELOCATED_CONSTANTS
    return _ZEROS if header.type == model.NOBITS else _DATA


def _rank(output: OutputSection) -> tuple[int, int]:
    """Within a part, sections keep the order in which they first appeared, but for a few."""
    name = output.header.name
    place = 3
    if name in (b".interp", b".init", b".got.plt"):
        place = 0
    elif name == b".plt" or output.header.type == model.NOTE:
        place = 1
    elif name in (b".text", b".rodata", b".data", b".bss"):
        place = 2
    elif name in (b".fini", b".eh_frame_hdr", b".dynamic") or output.header.type == elf.SHT_RELA:
        place = 4
    elif name in (b".eh_frame", b".got"):
        place = 5
    return _part(output), place
