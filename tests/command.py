"""Runs a command in this process, where the kernels are loaded already."""

from posewire.service.cli import build_app
from typer.testing import CliRunner


def posewire(*arguments):
    result = CliRunner().invoke(build_app(), [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output
