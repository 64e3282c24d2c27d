"""Build the compiled core and the message catalogue. The rest is in pyproject.toml.

HANPAN_COMPILE=0 skips the compiled core; HANPAN_COMPILE=1 makes a failure to build it fatal.
"""

import compileall
import os
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
COMPILE = os.environ.get("HANPAN_COMPILE")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "infer_types": True,  # locals take the C type of what is assigned to them
    "initializedcheck": False,
}


def extensions() -> list[Extension]:
    """Every module with a .pxd beside it, unless that says it is only a header."""
    if COMPILE == "0":
        return []
    modules = [
        Extension(
            ".".join(pxd.relative_to(SOURCE).with_suffix("").parts), [f"{pxd.with_suffix('.py')}"]
        )
        for pxd in sorted(SOURCE.rglob("*.pxd"))
        if not pxd.read_text("utf-8").startswith("# Header only")
    ]
    return cythonize(
        modules, build_dir="build/cython", include_path=["src"], compiler_directives=DIRECTIVES
    )


def tuning(flags: str | None) -> list[str]:
    """What to add to CFLAGS. The -O2 that systems put there is slower, but -O0 is for debugging."""
    if flags is None:
        return ["-O3", "-g0"]
    return [] if {"-O0", "-O1", "-Og"} & set(flags.split()) else ["-O3"]


class BuildCore(build_ext):
    """Compile all of the core or none of it: its modules call each other through C."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        if self.editable_mode:
            self.build_lib = "build/editable"  # kept, so that only changed modules are rebuilt
            self.build_temp = "build/objects"
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if COMPILE == "1":
                raise
            self.warn(f"the core will run interpreted, since it could not be compiled: {error}")
            self.discard_extensions()

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "msvc" and not self.compiler.initialized:
            self.compiler.initialize()  # else the threads would each try to, at the same time
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = tuning(os.environ.get("CFLAGS"))
        super().build_extension(extension)

    def discard_extensions(self) -> None:
        for extension in self.extensions:
            for folder in (self.build_lib, SOURCE) if self.editable_mode else (self.build_lib,):
                Path(folder, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
        self.extensions = []


class BuildCatalogue(build_py):
    """Join the Korean .po files into the one .mo file that gettext reads."""

    def run(self) -> None:
        super().run()
        catalogue = Catalog(locale="ko", fuzzy=False)
        for part in sorted(SOURCE.glob("hanpan/locale/ko/*.po")):
            with part.open("rb") as stream:
                for message in read_po(stream, locale="ko", abort_invalid=True):
                    if message.id:
                        catalogue[message.id] = message
        root = SOURCE if self.editable_mode else Path(self.build_lib)
        target = root / "hanpan/locale/ko/LC_MESSAGES/hanpan.mo"
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as stream:
            write_mo(stream, catalogue)
        if self.editable_mode:  # start as quickly as an installed copy, where bytecode is off
            compileall.compile_dir(SOURCE, quiet=1)


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildCore, "build_py": BuildCatalogue})
