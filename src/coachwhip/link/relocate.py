"""Carry out what the scan decided for each relocation, now that addresses are known."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.link import scan
from coachwhip.link.model import InputSection, LinkSymbol
from coachwhip.link.tables import Tables
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import i64


def relocate(image: BytesWriter, section: InputSection, tables: Tables) -> None:
    """Patch a section whose bytes are already in `image`."""
    machine = tables.machine
    got = tables.got_base.address
    actions = section.actions
    partners: dict[int, int] | None = None
    for index in range(i64(len(actions))):
        action: i64 = actions[index]
        if action == scan.SKIP:
            continue
        offset = section.relocation_offset(index)
        type_ = section.relocation_type(index)
        symbol = section.relocation_symbol(index)
        at = section.file_offset + offset
        place = section.address + offset
        if action >= scan.RELAX_TO_LOCAL_EXEC:
            _relax(image, at, place, type_, action, symbol, tables)
            continue
        if action == scan.TOMBSTONE:
            # In these two lists a pair of zeros is the end.
            value: i64 = 1 if section.name in (b".debug_ranges", b".debug_loc") else 0
        elif action == scan.PARTNER:
            if partners is None:
                partners = _by_offset(section)
            value = _partner_value(section, index, partners, tables)
            place = symbol.address()
        else:
            value = _value(action, symbol, tables) + section.relocation_addend(index)
        if action == scan.BYPASS_SLOT:
            machine.bypass_got(image, at)
        if not machine.apply(image, at, type_, value, place, got):
            if _goes_by_veneer(image, section, index, value, tables):
                continue
            raise plain_error(
                f"{section.describe(offset)}: relocation {machine.relocation_name(type_)}"
                f" against '{symbol.describe()}' is out of range"
            )


def _goes_by_veneer(
    image: BytesWriter, section: InputSection, index: i64, target: i64, tables: Tables
) -> bool:
    if section.veneers is None or index not in section.veneers:
        return False
    machine = tables.machine
    veneer: i64 = section.veneers[index]
    address = section.address + veneer
    if not machine.write_veneer(image, section.file_offset + veneer, target, address):
        return False
    offset, type_ = section.relocation_offset(index), section.relocation_type(index)
    at, place = section.file_offset + offset, section.address + offset
    return machine.apply(image, at, type_, address, place, tables.got_base.address)


def _by_offset(section: InputSection) -> dict[int, int]:
    return {
        section.relocation_offset(index): index
        for index, action in enumerate(section.actions)
        if scan.SKIP < action < scan.PARTNER
    }


def _partner_value(
    section: InputSection, index: i64, partners: dict[int, int], tables: Tables
) -> i64:
    label = section.relocation_symbol(index)
    partner = partners.get(label.value)
    if partner is None or label.section is not section:
        name = tables.machine.relocation_name(section.relocation_type(index))
        raise plain_error(
            f"{section.describe(section.relocation_offset(index))}: relocation {name}"
            f" needs another at '{label.describe()}', for the upper part of the address"
        )
    value = _value(section.actions[partner], section.relocation_symbol(partner), tables)
    return value + section.relocation_addend(partner) + section.relocation_addend(index)


def _value(action: i64, symbol: LinkSymbol, tables: Tables) -> i64:
    if action == scan.ADDRESS or action == scan.BYPASS_SLOT:
        return tables.address_of(symbol)
    if action == scan.OWN_ADDRESS:
        return symbol.address()
    if action == scan.STUB:
        return tables.stub_address(symbol)
    if action == scan.SLOT:
        return tables.slot_address(symbol.got_slot)
    if action == scan.GOT_BASE:
        return tables.got_base.address
    if action == scan.SIZE:
        return symbol.size
    if action == scan.TLS_PAIR:
        return tables.slot_address(symbol.tls_pair_slot)
    if action == scan.MODULE_PAIR:
        return tables.slot_address(tables.module_slot)
    if action == scan.DESCRIPTOR:
        return tables.slot_address(symbol.tls_descriptor_slot)
    if action == scan.BLOCK_OFFSET:
        return symbol.address() - tables.tls_start - tables.machine.tls_block_bias
    return tables.thread_offset(symbol)


def _relax(
    image: BytesWriter,
    at: i64,
    place: i64,
    type_: i64,
    action: i64,
    symbol: LinkSymbol,
    tables: Tables,
) -> None:
    machine = tables.machine
    if action == scan.RELAX_TO_INITIAL_EXEC:
        machine.relax_to_initial_exec(image, at, type_, tables.slot_address(symbol.got_slot), place)
    elif action == scan.RELAX_TO_BLOCK:
        machine.relax_to_local_exec(image, at, type_, tables.tls_start - tables.thread_pointer)
    else:
        machine.relax_to_local_exec(image, at, type_, tables.thread_offset(symbol))
