"""What the back end knows of inline assembly. Most units have none, and never load an assembler."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.backend.common.frame import Frame
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.extended import Extended
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.objfile.model import Section
from coachwhip.support.native import Final, final, i64, mypyc_attr


# Otherwise a check for this class would name its subclass, and so load the assembler's library.
@mypyc_attr(allow_interpreted_subclasses=True)
class InlineAssembler:
    def statement(self, statement: AssemblyStatement, section: Section) -> None:
        raise NotImplementedError

    def top_level(self, statement: AssemblyStatement) -> None:
        raise NotImplementedError

    def amend_unwinding(self, start: i64, instructions: bytes) -> bytes:
        raise NotImplementedError

    def define_symbols(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError


@final
class Inline:
    """The collaborators that the assembler will need, if it is ever loaded."""

    def __init__(
        self,
        machine: Machine,
        frame: Frame,
        registers: Registers,
        loader: Loader,
        extended: Extended,
        symbols: Symbols,
    ) -> None:
        self.machine: Final = machine
        self.frame: Final = frame
        self.registers: Final = registers
        self.loader: Final = loader
        self.extended: Final = extended
        self.symbols: Final = symbols
        self.loaded: InlineAssembler | None = None

    def assembler(self, statement: AssemblyStatement) -> InlineAssembler:
        if self.loaded is None:
            # By name, because a compiled call would load its library along with this one.
            module = __import__("coachwhip.backend.direct.assembly", fromlist=["create"])
            self.loaded = module.create(self, statement.diagnostics)
        assert self.loaded is not None
        return self.loaded
