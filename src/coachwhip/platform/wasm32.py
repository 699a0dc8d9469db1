"""32-bit WebAssembly, with the system interface WASI and its C library, wasi-libc."""

from coachwhip.platform.description import Platform

# wasi-libc's <inttypes.h> takes the conversions for printf from the compiler.
_LENGTHS = {"MAX": "ll", "PTR": "l"} | {
    kind + bits: length
    for kind in ("", "_LEAST", "_FAST")
    for bits, length in {"8": "hh", "16": "h", "32": "", "64": "ll"}.items()
}
_FORMAT_MACROS = [
    f'__{"INT" if letter in "di" else "UINT"}{name}_FMT{letter}__ "{length}{letter}"'
    for name, length in _LENGTHS.items()
    for letter in "diouxX"
]

WASM32_WASI = Platform(
    triple="wasm32-wasi",
    machine="wasm32",
    elf_machine=0,
    emulation="wasm32",
    debian_name="wasm32",
    pointer_size=4,
    char_is_signed=True,
    wchar_is_signed=True,
    long_double_precision=113,
    max_alignment=16,
    va_list_declaration=b"typedef void *__builtin_va_list;",
    dynamic_linker="",
    macros=[
        "__wasm__ 1",
        "__wasm 1",
        "__wasm32__ 1",
        "__wasm32 1",
        "__wasi__ 1",
        "__wasm_bulk_memory__ 1",
        "__wasm_nontrapping_fptoint__ 1",
        "__wasm_sign_ext__ 1",
        *_FORMAT_MACROS,
    ],
    default_flags=" -mbulk-memory -mexec-model=command -mnontrapping-fptoint -msign-ext ",
    orders_loads=True,
)

# The beginnings of the names of the headers and functions for each thing that it cannot do
_LACKING = {
    "setjmp and longjmp": "setjmp _setjmp sigsetjmp __sigsetjmp longjmp _longjmp siglongjmp"
    " ucontext.h getcontext setcontext",
    "threads": "pthread thrd_ mtx_ cnd_ tss_",
    "stack unwinding": "_Unwind_",
}


def why_missing(name: str) -> str:
    """Explain the absence of a header or function, if that is in the nature of the target."""
    for feature, names in _LACKING.items():
        if name.startswith(tuple(names.split())):
            return f"wasm32-wasi does not support {feature}"
    return ""
