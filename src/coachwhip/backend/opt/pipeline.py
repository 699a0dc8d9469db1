"""The passes, in the order in which they run, with the lowest level that has each.

A function is prepared as soon as it is recorded. When the unit is complete it is optimised, after
the functions that it calls, and it is lowered and emitted only if something still needs it.
"""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir.graph import Function
from coachwhip.backend.opt.ir.verifier import verify
from coachwhip.backend.opt.lower.edges import split_critical_edges
from coachwhip.backend.opt.lower.late_frames import put_off_frame
from coachwhip.backend.opt.lower.literals import place_literals
from coachwhip.backend.opt.lower.selection import select_instructions
from coachwhip.backend.opt.lower.switches import lower_switches
from coachwhip.backend.opt.lower.widths import remove_free_conversions
from coachwhip.backend.opt.passes.carry_loads import carry_loads
from coachwhip.backend.opt.passes.control_flow import clean_control_flow
from coachwhip.backend.opt.passes.convert_branches import convert_branches
from coachwhip.backend.opt.passes.dead_code import remove_dead_code
from coachwhip.backend.opt.passes.dead_stores import remove_dead_stores
from coachwhip.backend.opt.passes.divide_constants import divide_by_constants
from coachwhip.backend.opt.passes.forward_loads import forward_loads
from coachwhip.backend.opt.passes.hoist_invariants import hoist_invariants
from coachwhip.backend.opt.passes.inline import inline_calls
from coachwhip.backend.opt.passes.library_calls import expand_library_calls, expand_square_roots
from coachwhip.backend.opt.passes.merge_loads import merge_loads
from coachwhip.backend.opt.passes.merge_ranges import merge_ranges
from coachwhip.backend.opt.passes.promote import promote_slots
from coachwhip.backend.opt.passes.reduce_strength import reduce_strength
from coachwhip.backend.opt.passes.rotate_loops import rotate_loops
from coachwhip.backend.opt.passes.share_calls import share_calls
from coachwhip.backend.opt.passes.simplify import simplify
from coachwhip.backend.opt.passes.sink import sink_computations
from coachwhip.backend.opt.passes.split_copies import split_copies
from coachwhip.backend.opt.passes.split_loads import split_loads
from coachwhip.backend.opt.passes.tabulate_switches import tabulate_switches
from coachwhip.backend.opt.passes.tail_calls import make_tail_calls
from coachwhip.backend.opt.passes.tail_recursion import remove_tail_recursion
from coachwhip.backend.opt.passes.thread_jumps import thread_jumps
from coachwhip.backend.opt.passes.trim_counters import trim_counters
from coachwhip.backend.opt.passes.unroll_loops import unroll_loops
from coachwhip.backend.opt.passes.unroll_recursion import unroll_recursion
from coachwhip.codegen.options import CodeOptions
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

PASSES: Final[dict[str, Callable[[Function, Context], None]]] = {
    "carry-loads": carry_loads,
    "control-flow": clean_control_flow,
    "convert-branches": convert_branches,
    "dead-code": remove_dead_code,
    "dead-stores": remove_dead_stores,
    "divide-constants": divide_by_constants,
    "edges": split_critical_edges,
    "forward-loads": forward_loads,
    "hoist-invariants": hoist_invariants,
    "inline": inline_calls,
    "late-frames": put_off_frame,
    "library-calls": expand_library_calls,
    "literals": place_literals,
    "merge-loads": merge_loads,
    "merge-ranges": merge_ranges,
    "promote": promote_slots,
    "reduce-strength": reduce_strength,
    "rotate-loops": rotate_loops,
    "select": select_instructions,
    "share-calls": share_calls,
    "simplify": simplify,
    "sink": sink_computations,
    "split-copies": split_copies,
    "split-loads": split_loads,
    "square-roots": expand_square_roots,
    "switches": lower_switches,
    "tabulate-switches": tabulate_switches,
    "tail-calls": make_tail_calls,
    "tail-recursion": remove_tail_recursion,
    "thread-jumps": thread_jumps,
    "trim-counters": trim_counters,
    "unroll-loops": unroll_loops,
    "unroll-recursion": unroll_recursion,
    "widths": remove_free_conversions,
}

# In place of a level
REQUIRED: Final = 0  # code cannot be emitted without it
EXPERIMENTAL: Final = 4  # it runs only with `-fexperimental-passes`

PREPARE: Final = [
    ("control-flow", 1),
    ("promote", 1),
    ("simplify", 1),
    ("library-calls", 1),
    ("dead-code", 1),
]
OPTIMISE: Final = [
    ("inline", 1),
    ("control-flow", 1),
    ("simplify", 1),
    ("inline", 2),
    ("library-calls", 1),
    ("dead-code", 1),
    ("split-copies", 1),
    ("dead-code", 1),
    ("promote", 1),
    ("simplify", 2),
    ("control-flow", 2),
    ("thread-jumps", 2),
    ("share-calls", 2),
    ("forward-loads", 2),
    ("dead-code", 2),
    ("simplify", 2),
    ("control-flow", 2),
    ("dead-code", 2),
    ("merge-loads", 2),
    ("tail-recursion", 2),
    ("simplify", 2),
    ("dead-code", 2),
]
LOWER: Final = [
    ("promote", 2),
    ("unroll-recursion", 2),
    ("control-flow", 2),
    ("thread-jumps", 1),
    ("rotate-loops", 1),
    ("share-calls", 2),
    ("forward-loads", 1),
    ("simplify", 1),
    ("control-flow", 1),
    ("merge-ranges", 1),
    ("trim-counters", 2),
    ("unroll-loops", 2),
    ("simplify", 2),
    ("dead-code", 2),
    ("split-copies", 2),
    ("dead-code", 2),
    ("promote", 2),
    ("split-loads", 2),
    ("tabulate-switches", 2),
    ("switches", REQUIRED),
    ("square-roots", 1),
    ("dead-stores", 1),
    ("divide-constants", 1),
    ("hoist-invariants", 2),
    ("carry-loads", 2),
    ("reduce-strength", 2),
    ("simplify", 2),
    ("control-flow", 2),
    ("dead-code", 1),
    ("convert-branches", 1),
    ("control-flow", 1),
    ("tail-calls", 2),
    ("dead-code", REQUIRED),
    ("sink", 1),
    ("select", REQUIRED),
    ("widths", 1),
    ("literals", REQUIRED),
    ("late-frames", 2),
    ("edges", REQUIRED),
]

# These are left out if no pass has changed the function since they last ran.
_TIDYING: Final = ("control-flow", "dead-code", "promote", "simplify")

# These fold, share and move floating-point arithmetic as if it always rounded one way.
_ASSUME_ROUNDING: Final = ["simplify", "sink"]

# What `--dump-ir` and `--dump-cfg` take, besides the name of a pass
RECORDED: Final = "record"
LAST: Final = "last"
ALL: Final = "all"


@final
class Step:
    def __init__(self, name: str, is_required: bool) -> None:
        self.name: Final = name
        self.action: Final = PASSES[name]
        self.bit: Final[i64] = 1 << _TIDYING.index(name) if name in _TIDYING else 0
        self.is_required: Final = is_required
        self.leaves_work: Final = name != "dead-code"  # for the tidying passes


@final
class Pipeline:
    def __init__(self, context: Context) -> None:
        options = context.options
        _check_names(options)
        self._context: Final = context
        self._options: Final = options
        self._shows: Final = options.dump_ir != "" or options.dump_graph != ""
        self.dumps: Final[list[str]] = []
        self.prepare: Final = _chosen(PREPARE, options)
        self.optimise: Final = _chosen(OPTIMISE, options)
        self.lower: Final = _chosen(LOWER, options)

    def run(self, steps: list[Step], function: Function) -> None:
        context, tidied = self._context, function.tidied
        for step in steps:
            if tidied & step.bit and not step.is_required:
                continue
            before = context.changes
            step.action(function, context)
            if context.changes != before and step.leaves_work:
                tidied = 0
            tidied |= step.bit
            self.inspect(function, step.name)
        function.tidied = tidied

    def inspect(self, function: Function, moment: str) -> None:
        options = self._options
        if self._shows:
            # By name, because these are interpreted.
            text = __import__("coachwhip.backend.opt.ir.text", fromlist=["function_text"])
            if options.dump_ir in (moment, ALL):
                self.dumps.append(f"; after {moment}\n{text.function_text(function)}\n")
            if options.dump_graph in (moment, ALL):
                self.dumps.append(text.graphviz_text(function, moment))
        if options.verifies:
            verify(function, moment)


def _chosen(table: list[tuple[str, int]], options: CodeOptions) -> list[Step]:
    highest = min(options.level, EXPERIMENTAL - 1)
    disabled = options.disabled_passes + (_ASSUME_ROUNDING if options.rounding_varies else [])
    steps: list[Step] = []
    for name, level in table:
        is_on = options.experimental_passes if level == EXPERIMENTAL else level <= highest
        if level == REQUIRED or (is_on and name not in disabled):
            steps.append(Step(name, level == REQUIRED))
    return steps


def _check_names(options: CodeOptions) -> None:
    moments = [options.dump_ir, options.dump_graph]
    named = [moment for moment in moments if moment not in ("", RECORDED, LAST, ALL)]
    for name in options.disabled_passes + named:
        if name not in PASSES:
            raise plain_error(f"there is no pass '{name}'; the passes are {', '.join(PASSES)}")
