"""The choices that change the code but not the language."""

from __future__ import annotations

from coachwhip.support.native import final


@final
class CodeOptions:
    def __init__(self) -> None:
        self.shared = False  # -fPIC: another module may interpose any exported symbol
        self.debug = False
        self.serves_debugger = False  # -Og: variables are in memory at each statement
        self.debug_prefix_maps: list[tuple[str, str]] = []  # how recorded paths begin: old, new
        self.stack_protector = ""  # "default", "strong" or "all"
        self.rounding_varies = False  # -frounding-math: the program may change the mode
        self.function_sections = False
        self.data_sections = False
        # The rest is for the optimiser.
        self.level = 0
        self.favours_size = False
        self.experimental_passes = False
        self.knows_library = True  # whether `memcpy` and its like are the standard's
        self.inlines = True
        self.tail_calls = True
        self.keeps_frame_pointer = False
        self.verifies = False  # the IR after each pass, and the allocation of registers
        self.disabled_passes: list[str] = []
        # After which pass to show the IR, and the control-flow graph: "" for none, or "all".
        self.dump_ir = ""
        self.dump_graph = ""
