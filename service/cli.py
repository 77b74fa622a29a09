"""The `posewire` command: one subcommand for each module in `commands/`."""

import logging
import pkgutil
import sys
from importlib import import_module

import typer

from ..protocol.errors import InputError
from . import commands
from .safety.interrupts import handle_signals
from .settings.source_flags import with_source_flags


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Live 3D skeletons from a depth camera.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,  # Importing Rich would double the time that --help takes.
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        command = import_module(f".{module.name}", commands.__name__).command
        app.command(module.name.replace("_", "-"))(with_source_flags(command))
    return app


def main() -> None:
    # This handler looks up sys.stderr for each message, and so prints above a progress bar and not through it.
    assert logging.lastResort
    logging.lastResort.setLevel(logging.INFO)
    logging.getLogger("posewire").setLevel(logging.INFO)
    handle_signals()
    try:
        build_app()(prog_name="posewire")
    except Exception as error:
        from ..drivers.driver import SourceError

        if not isinstance(error, InputError | SourceError | OSError):
            raise
        sys.exit(f"posewire: {error}")
