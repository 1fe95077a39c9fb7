"""Lets pip build the Python module, with CMake. docs/installing.md says which libraries must be there."""

import os
import pathlib
import re
import shutil
import subprocess
import sys

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = pathlib.Path(__file__).resolve().parent


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        if shutil.which("cmake") is None:
            sys.exit("Phasmid is built with CMake, which is missing. See docs/installing.md.")
        folder = pathlib.Path(self.build_temp).resolve()
        generator = [] if shutil.which("make") else ["-G", "Ninja"]
        subprocess.run(["cmake", "-S", str(ROOT), "-B", str(folder), f"-DPython_EXECUTABLE={sys.executable}",
                        "-DCMAKE_UNITY_BUILD=ON", "-DPHASMID_VIEWER=OFF", "-DPHASMID_MPI=OFF", *generator], check=True)
        if not (folder / "python").is_dir():
            sys.exit("Phasmid's Python module needs Python's headers and pybind11. See docs/installing.md.")
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(min(os.cpu_count() or 1, 8)))
        subprocess.run(["cmake", "--build", str(folder), "--target", "phasmid_python", "--parallel", jobs], check=True)
        target = pathlib.Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "python" / "phasmid" / target.name, target)


setup(
    version=re.findall(r"project\(phasmid VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0],
    ext_modules=[Extension("phasmid._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build-wheel"}},
)
