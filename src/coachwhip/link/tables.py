"""The tables through which code reaches what only the dynamic loader knows.

The global offset table (GOT) holds addresses and thread-local offsets. The procedure linkage table
(PLT) holds a stub for each function that is bound late, with a slot of its own in `.got.plt`.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_i64_le

from coachwhip.arch.linking import WORD_SIZE, LinkingMachine
from coachwhip.link.model import NO_SLOT, UNDEFINED, InputObject, InputSection, LinkSymbol
from coachwhip.link.options import SHARED, LinkOptions
from coachwhip.objfile import elf, model
from coachwhip.support.native import Final, final, i64

# What a slot holds, or what a dynamic relocation has as its addend
_CONSTANT: Final = 0
_ADDRESS: Final = 1
_RESOLVER: Final = 2  # of an indirect function
_BLOCK_OFFSET: Final = 3
_THREAD_OFFSET: Final = 4
_LOOKED_UP: Final = 5  # the loader finds the symbol

_DATA: Final = model.ALLOC | model.WRITE
_PROGRAM_MODULE: Final = 1  # the number of the executable's thread-local block


@final
class _Value:
    """A number that is known only after layout."""

    def __init__(self, meaning: i64, symbol: LinkSymbol, addend: i64 = 0) -> None:
        self.meaning: Final = meaning
        self.symbol: Final = symbol
        self.addend: Final = addend


@final
class _DynamicRelocation:
    def __init__(self, type_: i64, section: InputSection, offset: i64, value: _Value) -> None:
        self.type: Final = type_
        self.section: Final = section
        self.offset: Final = offset
        self.value: Final = value
        if value.meaning == _LOOKED_UP:
            value.symbol.is_dynamic = True


@final
class Tables:
    def __init__(self, options: LinkOptions, machine: LinkingMachine, owner: InputObject) -> None:
        self.machine: Final = machine
        self.is_shared: Final = options.kind == SHARED
        self.is_position_independent: Final = options.is_position_independent()
        self.got: Final = owner.add_section(b".got", model.PROGBITS, _DATA, WORD_SIZE)
        self.plt_slots: Final = owner.add_section(b".got.plt", model.PROGBITS, _DATA, WORD_SIZE)
        self.plt: Final = owner.add_section(
            b".plt", model.PROGBITS, model.ALLOC | model.EXECUTE, 16
        )
        self.got_base: Final = self.got if machine.got_base == b".got" else self.plt_slots
        self.relocations: Final = owner.add_section(b".rela.dyn", elf.SHT_RELA, model.ALLOC, 8)
        self.plt_relocations: Final = owner.add_section(b".rela.plt", elf.SHT_RELA, model.ALLOC, 8)
        self.relocations.entry_size = self.plt_relocations.entry_size = elf.RELOCATION_SIZE
        self.has_text_relocations = False
        self.uses_static_tls = False
        # Set by layout
        self.tls_start: i64 = 0
        self.thread_pointer: i64 = 0

        self.module_slot: i64 = NO_SLOT
        self._slots: Final[list[_Value]] = []
        self._stubs: Final[list[LinkSymbol]] = []
        self._relative: Final[list[_DynamicRelocation]] = []
        self._symbolic: Final[list[_DynamicRelocation]] = []
        self._for_stubs: Final[list[_DynamicRelocation]] = []

    def address_of(self, symbol: LinkSymbol) -> i64:
        return self.stub_address(symbol) if symbol.address_is_plt else symbol.address()

    def stub_address(self, symbol: LinkSymbol) -> i64:
        machine = self.machine
        return (
            self.plt.address + machine.plt_header_size + symbol.plt_index * machine.plt_entry_size
        )

    def slot_address(self, slot: i64) -> i64:
        return self.got.address + slot * WORD_SIZE

    def thread_offset(self, symbol: LinkSymbol) -> i64:
        return 0 if symbol.state == UNDEFINED else symbol.address() - self.thread_pointer

    def relative_count(self) -> i64:
        return len(self._relative)

    def moves(self, symbol: LinkSymbol) -> bool:
        """Whether the symbol's address depends on where the output is loaded."""
        has_place = symbol.section is not None or symbol.address_is_plt
        return has_place and self.is_position_independent

    def add_pointer(
        self, section: InputSection, offset: i64, symbol: LinkSymbol, addend: i64, look_up: bool
    ) -> None:
        """Have the loader store an address in a section."""
        if look_up:
            value = _Value(_LOOKED_UP, symbol, addend)
            self._symbolic.append(
                _DynamicRelocation(self.machine.word_type, section, offset, value)
            )
        else:
            value = _Value(_ADDRESS, symbol, addend)
            type_ = self.machine.relative_type
            self._relative.append(_DynamicRelocation(type_, section, offset, value))

    def add_copy(self, section: InputSection, offset: i64, symbol: LinkSymbol) -> None:
        value = _Value(_LOOKED_UP, symbol)
        self._symbolic.append(_DynamicRelocation(self.machine.copy_type, section, offset, value))

    def need_stub(self, symbol: LinkSymbol) -> None:
        if symbol.plt_index == NO_SLOT:
            symbol.plt_index = len(self._stubs)
            self._stubs.append(symbol)

    def need_address_slot(self, symbol: LinkSymbol) -> None:
        if symbol.got_slot != NO_SLOT:
            return
        symbol.got_slot = len(self._slots)
        if symbol.is_preemptible:
            self._add_loaded_slot(self.machine.got_slot_type, _LOOKED_UP, symbol)
            return
        if self.moves(symbol):
            self.add_pointer(self.got, symbol.got_slot * WORD_SIZE, symbol, 0, False)
        self._slots.append(_Value(_ADDRESS, symbol))

    def need_thread_offset_slot(self, symbol: LinkSymbol) -> None:
        if symbol.got_slot != NO_SLOT:
            return
        symbol.got_slot = len(self._slots)
        if symbol.is_preemptible or self.is_shared:
            self.uses_static_tls = self.is_shared
            meaning = _LOOKED_UP if symbol.is_preemptible else _BLOCK_OFFSET
            self._add_loaded_slot(self.machine.tls_thread_offset_type, meaning, symbol)
        else:
            self._slots.append(_Value(_THREAD_OFFSET, symbol))

    def need_tls_pair(self, symbol: LinkSymbol) -> None:
        if symbol.tls_pair_slot != NO_SLOT:
            return
        symbol.tls_pair_slot = len(self._slots)
        if symbol.is_preemptible:
            self._add_loaded_slot(self.machine.tls_module_type, _LOOKED_UP, symbol)
            self._add_loaded_slot(self.machine.tls_block_offset_type, _LOOKED_UP, symbol)
        else:
            self._add_own_module_slot(symbol)
            self._slots.append(_Value(_BLOCK_OFFSET, symbol, -self.machine.tls_block_bias))

    def need_module_pair(self, symbol: LinkSymbol) -> None:
        if self.module_slot == NO_SLOT:
            self.module_slot = len(self._slots)
            self._add_own_module_slot(symbol)
            self._slots.append(_Value(_CONSTANT, symbol))

    def need_tls_descriptor(self, symbol: LinkSymbol) -> None:
        if symbol.tls_descriptor_slot == NO_SLOT:
            symbol.tls_descriptor_slot = len(self._slots)
            meaning = _LOOKED_UP if symbol.is_preemptible else _BLOCK_OFFSET
            self._add_loaded_slot(self.machine.tls_descriptor_type, meaning, symbol)
            self._slots.append(_Value(_CONSTANT, symbol))

    def _add_own_module_slot(self, symbol: LinkSymbol) -> None:
        if self.is_shared:
            self._add_loaded_slot(self.machine.tls_module_type, _CONSTANT, symbol)
        else:
            self._slots.append(_Value(_CONSTANT, symbol, _PROGRAM_MODULE))

    def _add_loaded_slot(self, type_: i64, meaning: i64, symbol: LinkSymbol) -> None:
        offset = len(self._slots) * WORD_SIZE
        self._symbolic.append(_DynamicRelocation(type_, self.got, offset, _Value(meaning, symbol)))
        self._slots.append(_Value(_CONSTANT, symbol))

    def close(self) -> None:
        """Fix the tables' sizes, once every relocation has been scanned."""
        machine = self.machine
        # The resolvers of indirect functions run last, since they may call through other stubs.
        self._stubs.sort(key=lambda symbol: not symbol.is_preemptible)
        for index, symbol in enumerate(self._stubs):
            symbol.plt_index = index
            offset = (machine.reserved_plt_slots + index) * WORD_SIZE
            type_ = machine.plt_slot_type if symbol.is_preemptible else machine.indirect_type
            value = _Value(_LOOKED_UP if symbol.is_preemptible else _RESOLVER, symbol)
            self._for_stubs.append(_DynamicRelocation(type_, self.plt_slots, offset, value))
        count = len(self._stubs)
        self.got.size = len(self._slots) * WORD_SIZE
        self.plt_slots.size = (machine.reserved_plt_slots + count) * WORD_SIZE
        self.plt.size = machine.plt_header_size + count * machine.plt_entry_size if count else 0
        self.relocations.size = (len(self._relative) + len(self._symbolic)) * elf.RELOCATION_SIZE
        self.plt_relocations.size = count * elf.RELOCATION_SIZE

    def fill(self, dynamic_address: i64) -> None:
        """Write the tables' contents, once everything has its address."""
        got = BytesWriter()
        for value in self._slots:
            write_i64_le(got, self._evaluate(value))
        self.got.data = got.getvalue()
        self._fill_stubs(dynamic_address)
        self.relocations.data = self._encode(self._relative + self._symbolic)
        self.plt_relocations.data = self._encode(self._for_stubs)

    def _fill_stubs(self, dynamic_address: i64) -> None:
        machine = self.machine
        code = BytesWriter()
        slots = BytesWriter()
        write_i64_le(slots, dynamic_address)
        slots.write(bytes((machine.reserved_plt_slots - 1) * WORD_SIZE))
        if self._stubs:
            machine.write_plt_header(code, self.plt.address, self.plt_slots.address)
        for symbol in self._stubs:
            slot = self.plt_slots.address + len(slots)
            machine.write_plt_entry(code, self.plt.address, symbol.plt_index, slot)
            target = machine.unbound_plt_target(self.plt.address, self.stub_address(symbol))
            write_i64_le(slots, target)
        self.plt.data = code.getvalue()
        self.plt_slots.data = slots.getvalue()

    def _encode(self, relocations: list[_DynamicRelocation]) -> bytes:
        out = BytesWriter()
        for relocation in relocations:
            value = relocation.value
            number = value.symbol.dynamic_index if value.meaning == _LOOKED_UP else 0
            address = relocation.section.address + relocation.offset
            elf.write_relocation(out, address, relocation.type, number, self._evaluate(value))
        return out.getvalue()

    def _evaluate(self, value: _Value) -> i64:
        if value.meaning == _ADDRESS:
            return self.address_of(value.symbol) + value.addend
        if value.meaning == _RESOLVER:
            return value.symbol.address()
        if value.meaning == _BLOCK_OFFSET:
            return value.symbol.address() - self.tls_start + value.addend
        if value.meaning == _THREAD_OFFSET:
            return self.thread_offset(value.symbol)
        return value.addend
