"""The C parser: collaborators that share one token stream, one set of scopes and one generator.

There is no tree. A method that parses an expression leaves its value on the generator's stack and
returns its type.
"""

from __future__ import annotations

from coachwhip.codegen.generator import Generator
from coachwhip.codegen.target import Target
from coachwhip.frontend.c.assignments import Assignments
from coachwhip.frontend.c.attributes import AttributeParser
from coachwhip.frontend.c.basic_types import BasicTypes
from coachwhip.frontend.c.calls import Calls
from coachwhip.frontend.c.choices import Choices
from coachwhip.frontend.c.constants import Constants
from coachwhip.frontend.c.conversions import Conversions
from coachwhip.frontend.c.cursor import Cursor
from coachwhip.frontend.c.declarations import Declarations
from coachwhip.frontend.c.declarators import Declarators
from coachwhip.frontend.c.expressions import Expressions
from coachwhip.frontend.c.functions import Functions
from coachwhip.frontend.c.initializers import Initializers
from coachwhip.frontend.c.jumps import Jumps
from coachwhip.frontend.c.linkage import Linkage
from coachwhip.frontend.c.objects import Objects
from coachwhip.frontend.c.observer import Observer
from coachwhip.frontend.c.operators import Operators
from coachwhip.frontend.c.pragmas import Pragmas
from coachwhip.frontend.c.preprocessor.predefined import char_is_signed
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.frontend.c.primaries import Primaries
from coachwhip.frontend.c.recovery import Recovery
from coachwhip.frontend.c.scopes import Scopes
from coachwhip.frontend.c.specifiers import SpecifierParser
from coachwhip.frontend.c.statements import Statements
from coachwhip.frontend.c.switches import Switches
from coachwhip.frontend.c.tags import Tags
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import Final, final, i64


@final
class Parser:
    def __init__(
        self, preprocessor: Preprocessor, target: Target, types: BasicTypes | None = None
    ) -> None:
        platform = preprocessor.platform
        self.preprocessor: Final = preprocessor
        self.platform: Final = platform
        self.dialect: Final = preprocessor.dialect
        self.diagnostics: Final = preprocessor.diagnostics
        self.names: Final = preprocessor.names
        self.cursor: Final = Cursor(preprocessor)
        self.scopes: Final = Scopes()
        self.types: Final = types or BasicTypes(platform, char_is_signed(platform, self.dialect))
        self.generator: Final = Generator(platform, target)
        self.debugging: Observer | None = None

        self.constants: Final = Constants(self)
        self.conversions: Final = Conversions(self)
        self.operators: Final = Operators(self)
        self.assignments: Final = Assignments(self)
        self.choices: Final = Choices(self)
        self.calls: Final = Calls(self)
        self.primaries: Final = Primaries(self)
        self.expressions: Final = Expressions(self)

        self.pragmas: Final = Pragmas(self)
        self.attributes: Final = AttributeParser(self)
        self.tags: Final = Tags(self)
        self.specifiers: Final = SpecifierParser(self)
        self.declarators: Final = Declarators(self)
        self.initializers: Final = Initializers(self)
        self.linkage: Final = Linkage(self)
        self.objects: Final = Objects(self)
        self.declarations: Final = Declarations(self)

        self.jumps: Final = Jumps(self)
        self.switches: Final = Switches(self)
        self.statements: Final = Statements(self)
        self.functions: Final = Functions(self)
        self.recovery: Final = Recovery(self)

    def error(self, position: i64, message: str) -> CompileError:
        return self.diagnostics.error(position, message)

    def warn(self, position: i64, option: str, message: str) -> None:
        self.diagnostics.warn(position, option, message)
