"""Decide, before layout, how each relocation will be satisfied.

The decision is an action, kept with the section for `relocate` to carry out. On the way the scan
asks for GOT slots, stubs and dynamic relocations, and finds the symbols that nothing defines.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch import linking
from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.model import DEFINED, IMPORTED, UNDEFINED, InputSection, LinkSymbol
from coachwhip.link.options import SHARED, LinkOptions
from coachwhip.link.symbols import SymbolTable, bind_to_library
from coachwhip.link.tables import Tables
from coachwhip.objfile import model
from coachwhip.objfile.source import readable
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final, final, i64, u8

# Actions: the value that a relocation gets
SKIP: Final = 0
ADDRESS: Final = 1
STUB: Final = 2
SLOT: Final = 3
BYPASS_SLOT: Final = 4
GOT_BASE: Final = 5
SIZE: Final = 6
TOMBSTONE: Final = 7  # debug information about something that was dropped
OWN_ADDRESS: Final = 8  # never a stub's
TLS_PAIR: Final = 9
MODULE_PAIR: Final = 10
DESCRIPTOR: Final = 11
BLOCK_OFFSET: Final = 12
THREAD_OFFSET: Final = 13
PARTNER: Final = 14  # that of the relocation that the symbol labels
RELAX_TO_LOCAL_EXEC: Final = 15
RELAX_TO_BLOCK: Final = 16
RELAX_TO_INITIAL_EXEC: Final = 17

_LONGEST_TLS_SEQUENCE: Final = 16
_MAX_REPORTED_SYMBOLS: Final = 20
_MAX_REPORTED_USES: Final = 3


@final
class Scanner:
    def __init__(
        self, options: LinkOptions, machine: LinkingMachine, table: SymbolTable, tables: Tables
    ) -> None:
        self.options: Final = options
        self.machine: Final = machine
        self.table: Final = table
        self.tables: Final = tables
        self.is_shared: Final = options.kind == SHARED
        self.allows_undefined: Final = (
            self.is_shared if options.allow_undefined is None else options.allow_undefined
        )
        self.is_all_in_reach = True
        self.missing: Final[dict[LinkSymbol, list[tuple[InputSection, int]]]] = {}
        # The program's copies of libraries' variables
        flags = model.ALLOC | model.WRITE
        self.copies: Final = table.internal.add_section(b".bss", model.NOBITS, flags, 1)
        self.constant_copies: Final = table.internal.add_section(
            b".data.rel.ro", model.PROGBITS, flags, 1
        )
        # The relocation in hand
        self.section = self.copies
        self.index: i64 = 0
        self.offset: i64 = 0
        self.type: i64 = 0
        self.absorbed: i64 = 0  # how many after it belong to code that is rewritten

    def scan(self) -> None:
        files = [*self.table.objects, self.table.internal]
        sections = [section for file in files for section in file.sections if section.is_live]
        loaded = [section for section in sections if section.flags & model.ALLOC]
        extent = sum([section.size + section.alignment for section in loaded])
        self.is_all_in_reach = extent < self.machine.got_reach
        for section in sections:
            if section.relocations:
                self._scan_section(section)
        if self.missing:
            raise self._missing_error()

    def _scan_section(self, section: InputSection) -> None:
        self.section = section
        self.absorbed = 0
        actions = BytesWriter()
        for index in range(section.relocation_count()):
            action: i64 = SKIP
            if self.absorbed:
                self.absorbed -= 1
            else:
                self.index = index
                self.offset = section.relocation_offset(index)
                self.type = section.relocation_type(index)
                action = self._decide(section.relocation_symbol(index))
            actions.append(u8(action))
        section.actions = actions.getvalue()

    def _decide(self, symbol: LinkSymbol) -> i64:
        formula = self.machine.formula(self.type)
        if formula == linking.UNKNOWN:
            raise plain_error(f"{self._place()}: relocation type {self.type} is not supported")
        if self.offset + self.machine.width(self.type) > len(self.section.data):
            raise plain_error(f"{self._place()}: relocation runs past the end of its section")
        if formula == linking.NOTHING:
            return SKIP
        if not self.section.flags & model.ALLOC:
            return self._decide_unloaded(formula, symbol)
        if not self._is_usable(symbol):
            return SKIP
        if formula == linking.SIZE:
            return SIZE
        if formula == linking.GOT_BASE:
            return GOT_BASE
        if formula == linking.PAIRED:
            return PARTNER
        if formula == linking.DIFFERENCE:
            if symbol.state != DEFINED:
                raise self._error(symbol, "needs a symbol that is defined in this output")
            return OWN_ADDRESS
        if formula >= linking.TLS_LOCAL_DYNAMIC:
            return self._decide_thread_local(formula, symbol)
        if symbol.is_thread_local():
            raise self._error(symbol, f"is not thread-local, but {_definer(symbol)} says it is")
        return self._decide_address(formula, symbol)

    def _decide_unloaded(self, formula: i64, symbol: LinkSymbol) -> i64:
        if symbol.is_dropped():
            return TOMBSTONE
        if formula == linking.TLS_BLOCK_OFFSET:
            return BLOCK_OFFSET
        if formula == linking.SIZE:
            return SIZE
        if formula in (linking.ABSOLUTE, linking.RELATIVE, linking.DIFFERENCE):
            return OWN_ADDRESS
        raise self._error(symbol, "cannot be used in a section that is not loaded")

    def _is_usable(self, symbol: LinkSymbol) -> bool:
        if symbol.state == UNDEFINED:
            may_come_later = (
                self.allows_undefined and symbol.visibility == model.DEFAULT
            ) and b"@" not in symbol.name
            if symbol.is_required and not may_come_later:
                self.missing.setdefault(symbol, []).append((self.section, self.offset))
                return False
        elif symbol.is_dropped():
            # Tables outside a function's group still list the copy that was discarded.
            if self.section.name in (b".gcc_except_table", b"__patchable_function_entries"):
                return False
            raise self._error(symbol, "refers to a section that was discarded")
        return True

    def _decide_address(self, formula: i64, symbol: LinkSymbol) -> i64:
        tables = self.tables
        if symbol.kind == model.INDIRECT_FUNCTION and not symbol.is_preemptible:
            tables.need_stub(symbol)
            symbol.address_is_plt = True
        if formula == linking.CALL:
            if not symbol.is_preemptible:
                is_absolute = symbol.state == DEFINED and symbol.section is None
                if is_absolute and tables.is_position_independent:
                    raise self._error(
                        symbol, "cannot reach an absolute address from code that moves"
                    )
                return ADDRESS
            tables.need_stub(symbol)
            return STUB
        if formula == linking.GOT_SLOT:
            if self._can_bypass_got(symbol):
                return BYPASS_SLOT
            tables.need_address_slot(symbol)
            return SLOT
        if formula == linking.ABSOLUTE and self.type == self.machine.word_type:
            return self._decide_pointer(symbol)
        if symbol.is_preemptible:
            self._fix_address(symbol)
        if formula == linking.ABSOLUTE and tables.moves(symbol):
            raise self._position_error(symbol)
        # No distance leads to zero, so a test for a missing weak symbol would go wrong.
        is_open = symbol.state == UNDEFINED and symbol.is_preemptible
        is_constant = is_open or (symbol.state == DEFINED and symbol.section is None)
        if formula == linking.RELATIVE and is_constant and tables.is_position_independent:
            raise self._position_error(symbol)
        return ADDRESS

    def _can_bypass_got(self, symbol: LinkSymbol) -> bool:
        if symbol.is_preemptible or symbol.section is None or not self.is_all_in_reach:
            return False
        addend = self.section.relocation_addend(self.index)
        return self.machine.can_bypass_got(self.section.data, self.offset, self.type, addend)

    def _decide_pointer(self, symbol: LinkSymbol) -> i64:
        section = self.section
        is_writable = section.flags & model.WRITE != 0
        look_up = symbol.is_preemptible
        if look_up and not is_writable and not self.tables.is_position_independent:
            self._fix_address(symbol)
            return ADDRESS
        if look_up or self.tables.moves(symbol):
            if not is_writable:
                self._note_text_relocation(symbol)
            addend = section.relocation_addend(self.index)
            self.tables.add_pointer(section, self.offset, symbol, addend, look_up)
        return SKIP if look_up else ADDRESS

    def _note_text_relocation(self, symbol: LinkSymbol) -> None:
        if not self.options.allow_text_relocations:
            raise self._error(symbol, "is in a read-only section; recompile with -fPIC")
        if not self.tables.has_text_relocations:
            self.tables.has_text_relocations = True
            self.options.warnings.append(
                f"{self._place()}: the loader must write to a read-only section (DT_TEXTREL)"
            )

    def _fix_address(self, symbol: LinkSymbol) -> None:
        """Give a library's symbol an address in the program, for code that cannot look it up."""
        if self.is_shared:
            raise self._position_error(symbol)
        if symbol.state != IMPORTED or symbol.section is not None:
            return
        if symbol.kind == model.FUNCTION or (symbol.kind == model.NO_KIND and symbol.size == 0):
            self.tables.need_stub(symbol)
            symbol.address_is_plt = True
        else:
            self._copy(symbol)

    def _copy(self, symbol: LinkSymbol) -> None:
        """Move a variable into the program, where the library finds it by any of its names."""
        library = symbol.library
        entry = symbol.library_symbol
        assert library is not None and entry is not None
        is_movable = entry.visibility != model.PROTECTED and entry.section >= 0
        if not (is_movable and self.options.allow_copy_relocations and 0 <= entry.size < 1 << 32):
            raise self._error(symbol, f"needs a copy from {library.name}; recompile with -fPIC")
        home = library.contents.file.sections[entry.section]
        is_constant = not home.flags & model.WRITE or home.name == b".data.rel.ro"
        section = self.constant_copies if is_constant else self.copies
        bits = entry.value | max(home.alignment, 1) | self.machine.page_size
        symbol.section = section
        symbol.value = section.reserve(max(entry.size, 1), bits & -bits)
        self.tables.add_copy(section, symbol.value, symbol)
        for alias in library.contents.aliases(entry):
            name = alias.name
            if not library.contents.is_default(alias):
                name += b"@" + library.contents.version(alias)
            other = self.table.intern(name, self.table.internal)
            if other.state == UNDEFINED or (other.library is library and other.section is None):
                bind_to_library(other, library, alias)
                other.section = section
                other.value = symbol.value
                other.is_dynamic = other.is_preemptible = True

    def _decide_thread_local(self, formula: i64, symbol: LinkSymbol) -> i64:
        tables = self.tables
        names_variable = formula != linking.TLS_LOCAL_DYNAMIC and symbol.state != UNDEFINED
        if names_variable and not symbol.is_thread_local():
            raise self._error(symbol, f"is thread-local, but {_definer(symbol)} says it is not")
        if formula == linking.TLS_BLOCK_OFFSET:
            return BLOCK_OFFSET
        if formula == linking.TLS_LOCAL_EXEC:
            if self.is_shared or symbol.state == IMPORTED:
                raise self._error(symbol, "assumes a variable of the program; recompile with -fPIC")
            return THREAD_OFFSET
        if formula == linking.TLS_INITIAL_EXEC:
            tables.need_thread_offset_slot(symbol)
            return SLOT
        if not self.is_shared:
            action = self._relax(formula, symbol)
            if action != SKIP:
                return action
        if formula == linking.TLS_GENERAL_DYNAMIC:
            tables.need_tls_pair(symbol)
            return TLS_PAIR
        if formula == linking.TLS_LOCAL_DYNAMIC:
            tables.need_module_pair(symbol)
            return MODULE_PAIR
        if formula == linking.TLS_DESCRIPTOR:
            tables.need_tls_descriptor(symbol)
            return DESCRIPTOR
        return SKIP

    def _relax(self, formula: i64, symbol: LinkSymbol) -> i64:
        """In a program, every thread-local variable is at a fixed distance from the thread."""
        count = self.machine.relaxable_tls_relocations(self.section.data, self.offset, self.type)
        if count == 0 or not self._are_adjacent(count):
            if formula >= linking.TLS_DESCRIPTOR:  # its two halves must agree
                raise self._error(symbol, "is on an unexpected instruction")
            return SKIP
        self.absorbed = count - 1
        if formula == linking.TLS_LOCAL_DYNAMIC:
            return RELAX_TO_BLOCK
        if not symbol.is_preemptible or formula == linking.TLS_DESCRIPTOR_CALL:
            return RELAX_TO_LOCAL_EXEC
        self.tables.need_thread_offset_slot(symbol)
        return RELAX_TO_INITIAL_EXEC

    def _are_adjacent(self, count: i64) -> bool:
        """Whether the next relocations in the table are also the next in the code."""
        last = self.index + count - 1
        if last >= self.section.relocation_count():
            return False
        return 0 <= self.section.relocation_offset(last) - self.offset < _LONGEST_TLS_SEQUENCE

    def _place(self) -> str:
        return self.section.describe(self.offset)

    def _error(self, symbol: LinkSymbol, problem: str) -> CompileError:
        name = self.machine.relocation_name(self.type)
        return plain_error(
            f"{self._place()}: relocation {name} against '{symbol.describe()}' {problem}"
        )

    def _position_error(self, symbol: LinkSymbol) -> CompileError:
        if self.is_shared:
            return self._error(symbol, "cannot be used in a shared library; recompile with -fPIC")
        return self._error(
            symbol, "cannot be used in a position-independent executable; recompile with -fPIE"
        )

    def _missing_error(self) -> CompileError:
        from coachwhip.link.advice import where_to_find

        lines: list[str] = []
        for symbol, uses in list(self.missing.items())[:_MAX_REPORTED_SYMBOLS]:
            hidden = "" if symbol.visibility == model.DEFAULT else "hidden symbol "
            lines.append(f"undefined reference to {hidden}'{readable(symbol.name)}'")
            for section, offset in uses[:_MAX_REPORTED_USES]:
                lines.append(f"  wanted by {section.describe(offset)}")
            if len(uses) > _MAX_REPORTED_USES:
                lines.append(f"  and in {len(uses) - _MAX_REPORTED_USES} more places")
            if not hidden:
                lines += where_to_find(symbol.name, self.options, self.table)
        if len(self.missing) > _MAX_REPORTED_SYMBOLS:
            lines.append(f"and {len(self.missing) - _MAX_REPORTED_SYMBOLS} more undefined symbols")
        return plain_error("\n".join(lines))


def _definer(symbol: LinkSymbol) -> str:
    library = symbol.library
    return symbol.file.name if library is None else library.name
