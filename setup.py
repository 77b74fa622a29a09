"""Installs this folder as the package `posewire`, and builds the dashboard into the wheel."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

# Only packages are installed, so of benchmarks/ it is `bench/` and not the scripts.
FOLDERS = ["api", "drivers", "protocol", "trackers", "simulation", "evaluation", "benchmarks", "service"]
if "editable_wheel" in sys.argv:
    FOLDERS.append("training")


class Build(build_py):
    def run(self) -> None:
        if self.editable_mode:
            with suppress(OSError):  # Windows makes links only in developer mode.
                self.link_for_type_checkers()
        else:
            self.build_dashboard()
        super().run()

    def find_package_modules(self, package: str, package_dir: str) -> list[tuple[str, str, str]]:
        return [
            each for each in super().find_package_modules(package, package_dir) if each[:2] != ("posewire", "setup")
        ]

    def build_dashboard(self) -> None:
        npm = shutil.which("npm")
        if npm is None:
            sys.exit("Building Posewire from source needs Node.js (npm). A wheel does not.")
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
        subprocess.run([npm, "run", "build"], cwd="web", check=True)

    def link_for_type_checkers(self) -> None:
        """They cannot follow an editable install's import hook, but find a package of stubs on the path."""
        stubs = Path(".editable/posewire-stubs").resolve()
        stubs.mkdir(parents=True, exist_ok=True)
        for name in ("__init__.py", *FOLDERS):
            if not (stubs / name).is_symlink():
                (stubs / name).symlink_to(Path("../..", name), Path(name).is_dir())
        installed = Path(self.get_finalized_command("install").install_lib)
        (installed / "posewire-stubs.pth").write_text(f"{stubs.parent}\n", encoding="locale")


markers = [marker for folder in FOLDERS for marker in Path(folder).rglob("__init__.py")]
setup(
    package_dir={"posewire": "."},
    packages=["posewire", *(".".join(["posewire", *marker.parent.parts]) for marker in markers)],
    package_data={"": ["py.typed", "assets/*", "static/**/*"]},
    include_package_data=False,
    cmdclass={"build_py": Build},
)
