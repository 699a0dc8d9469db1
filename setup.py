"""Connect setuptools to buildsupport/. Everything declarative is in pyproject.toml."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Command, Distribution, setup
from setuptools.command.build import build

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT))

from buildsupport import launchers, toolchain  # noqa: E402


def reason_to_interpret() -> str:
    if os.environ.get("COACHWHIP_INTERPRETED") == "1":
        return "COACHWHIP_INTERPRETED=1"
    if "editable_wheel" in sys.argv:
        return "an editable install runs the source in place"
    return toolchain.missing_piece()


INTERPRETED_BECAUSE = reason_to_interpret()


class Package(Distribution):
    def has_ext_modules(self) -> bool:
        return not INTERPRETED_BECAUSE


class Build(build):
    def run(self) -> None:
        # setuptools would ship whatever an earlier build left here.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        if INTERPRETED_BECAUSE:
            print(f"installing coachwhip interpreted: {INTERPRETED_BECAUSE}")
            return
        from buildsupport.extensions import compile_package

        compile_package(Path(self.build_lib), Path(self.build_temp))


class BuildScripts(Command):
    """Write the commands from their template."""

    user_options = []

    def initialize_options(self) -> None:
        self.build_dir = None

    def finalize_options(self) -> None:
        self.set_undefined_options("build", ("build_scripts", "build_dir"))

    def run(self) -> None:
        launchers.write_all(Path(self.build_dir), launchers.wheel_first_lines())

    def get_source_files(self) -> list[str]:
        return []


setup(
    distclass=Package,
    cmdclass={"build": Build, "build_scripts": BuildScripts},
    scripts=["whip"],  # setuptools installs what BuildScripts writes only if this is not empty
)
