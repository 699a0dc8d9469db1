"""The attributes that we know, and what `__has_builtin` and its relatives answer."""

from __future__ import annotations

from coachwhip.platform.description import Platform
from coachwhip.support.native import Final

HONOURED_ATTRIBUTES: Final = frozenset(
    """alias aligned always_inline cleanup cold common const constructor deprecated destructor
    format gnu_inline ifunc maybe_unused mode no_stack_protector nocommon noinline noipa noreturn
    _Noreturn packed pure retain returns_twice section target transparent_union unavailable unused
    used vector_size visibility weak weakref""".split()
)
WASM_ATTRIBUTES: Final = ("export_name", "import_module", "import_name")
# Hints, promises and requests for warnings: a correct program means the same without them.
HARMLESS_ATTRIBUTES: Final = frozenset(
    """access alloc_align alloc_size artificial assume_aligned cdecl cf_check designated_init
    error externally_visible fallthrough fastcall fd_arg fd_arg_read fd_arg_write flatten
    force_align_arg_pointer format_arg gcc_struct hot leaf malloc may_alias no_icf
    no_address_safety_analysis no_instrument_function no_profile_instrument_function no_reorder
    no_sanitize no_sanitize_address no_sanitize_thread no_sanitize_undefined no_split_stack
    nocf_check noclone nodiscard nonnull nonstring noplt nothrow optimize regparm reproducible
    returns_nonnull sentinel simd stack_protect stdcall sysv_abi target_clones tls_model
    unsequenced warn_if_not_aligned warn_unused warn_unused_result warning""".split()
)
REFUSED_ATTRIBUTES: Final = frozenset(
    """copy interrupt ms_abi ms_struct naked no_caller_saved_registers noinit
    patchable_function_entry persistent scalar_storage_order symver zero_call_used_regs""".split()
)
_STANDARD_ATTRIBUTES: Final = {
    "deprecated": 201904,
    "fallthrough": 201904,
    "maybe_unused": 201904,
    "nodiscard": 202003,
    "noreturn": 202202,
    "_Noreturn": 202202,
    "reproducible": 202207,
    "unsequenced": 202207,
}


def bare_name(spelling: bytes) -> str:
    """`__packed__` is `packed`."""
    word = spelling.decode("utf-8", "replace")
    return word[2:-2] if word.startswith("__") and word.endswith("__") else word


def has_builtin(name: bytes, platform: Platform) -> bool:
    from coachwhip.frontend.c.builtins.dispatch import is_builtin

    if name.startswith((b"__builtin_cpu_", b"__builtin_ia32_")):
        from coachwhip.platform.processors import can_be_asked

        if not can_be_asked(platform):
            return False
    return is_builtin(name.decode("utf-8", "replace"))


def is_honoured(word: str, platform: Platform) -> bool:
    return word in HONOURED_ATTRIBUTES or (platform.is_wasm and word in WASM_ATTRIBUTES)


def has_attribute(name: bytes, platform: Platform) -> bool:
    word = bare_name(name)
    return is_honoured(word, platform) or word in HARMLESS_ATTRIBUTES


def c_attribute_version(name: bytes) -> int:
    return _STANDARD_ATTRIBUTES.get(bare_name(name), 0)
