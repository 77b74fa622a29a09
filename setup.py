"""Installs the top-level folders under the one name `posewire`, and builds the dashboard into the wheel."""

import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

# Only packages are installed, so of benchmarks/ it is `bench/` and not the scripts.
FOLDERS = ["drivers", "protocol", "trackers", "simulation", "evaluation", "benchmarks", "service"]
if "editable_wheel" in sys.argv:
    FOLDERS.append("training")


class BuildWithDashboard(build_py):
    def run(self) -> None:
        if not self.editable_mode:
            npm = shutil.which("npm")
            if npm is None:
                sys.exit("Building Posewire from source needs Node.js (npm). A wheel does not.")
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
            subprocess.run([npm, "run", "build"], cwd="web", check=True)
        super().run()


setup(
    package_dir={f"posewire.{folder}": folder for folder in FOLDERS},
    packages=[
        ".".join(["posewire", *marker.parent.parts])
        for folder in FOLDERS
        for marker in Path(folder).rglob("__init__.py")
    ],
    package_data={"": ["py.typed", "assets/*", "static/**/*"]},
    cmdclass={"build_py": BuildWithDashboard},
)
