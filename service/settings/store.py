"""The settings of a running service, and the file in which it keeps what its dashboard changes.

That file is the service's own, so the hand-written one is only ever read. A change lies over the hand-written value
until that is edited, and under the environment and the flags.
"""

import hashlib
import logging
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ...drivers.driver import SourceError
from ...drivers.json_file import VERSION, read_json
from ...protocol.errors import InputError, Refusal
from ...protocol.setup import Origin, Part
from ..safety.claim import Claim, NameInUse
from . import loading
from .loading import VARIABLES, config_file, convert, file_values, load_settings, with_value

KEYS: dict[Part, str] = {
    "source": "source",
    "zones": "tracker.zones",
    "osc": "outputs.osc",
    "vmc": "outputs.vmc",
    "vrchat": "outputs.vrchat",
}
log = logging.getLogger(__name__)


class _Change(msgspec.Struct):
    value: Any
    replaces: Any = None
    """What the hand-written file said when the change was made."""


class _SetupFile(msgspec.Struct):
    changes: dict[Part, _Change]
    version: int = VERSION


class SettingsStore:
    """Takes the arguments of `load_settings`. Raises `InputError` or `SourceError` for a bad file."""

    def __init__(
        self,
        config: Path | None = None,
        flags: Mapping[str, object] | None = None,
        environment: Mapping[str, str] = os.environ,
    ) -> None:
        self.given = self.settings = load_settings(config, flags, environment)
        """Without and with the changes."""
        self._config = config_file(config, environment)
        self.path = _path_for(self._config)
        self._written = file_values(self._config) if self._config else {}
        origins: dict[str, Origin] = dict.fromkeys(self._written, "file")
        origins |= {key: "environment" for variable, key in VARIABLES.items() if environment.get(variable)}
        origins |= {key: "flag" for key, value in (flags or {}).items() if value is not None}
        self._given_origins: dict[Part, Origin] = {part: origins.get(key, "default") for part, key in KEYS.items()}
        self.origins = dict(self._given_origins)
        for part, change in self._read().items():
            if self._outdated(part, change):
                log.info("The dashboard's %s no longer applies, since the settings file's was edited later.", part)
            elif not self.is_fixed(part):
                self._set(part, convert(KEYS[part], change.value, f"{self.path}: {part}"), "dashboard")
        if changed := [part for part, origin in self.origins.items() if origin == "dashboard"]:
            log.info("Set up on the dashboard: %s. Undo that there, or delete %s", ", ".join(changed), self.path)

    def is_fixed(self, part: Part) -> bool:
        return self.origins[part] in ("environment", "flag")

    def check_free(self, part: Part) -> None:
        if self.is_fixed(part):
            variable = next(name for name, key in VARIABLES.items() if key == KEYS[part])
            cause = "the command line" if self.origins[part] == "flag" else variable
            raise Refusal(409, f"{KEYS[part]} is fixed by {cause}; start the service without it")

    def given_value(self, part: Part) -> Any:
        section, _, name = KEYS[part].rpartition(".")
        return getattr(getattr(self.given, section) if section else self.given, name)

    def keep(self, part: Part, value: Any) -> None:
        """A value that is the given one undoes the change. Raises `Refusal`, and then nothing has changed."""
        undone = value == self.given_value(part)
        with suppress(InputError):  # An edit since the start is older than this change, and must not outdate it.
            self._written = file_values(self._config) if self._config else {}
        try:
            with Claim(self.path, overwrite=True) as claim:
                changes = self._read()  # Afresh, since another service may have changed another part.
                for each, old in list(changes.items()):
                    if each == part or self._outdated(each, old):
                        del changes[each]
                if not undone:
                    changes[part] = _Change(value, self._written.get(KEYS[part]))
                claim.draft().write_bytes(_encode(changes))
                claim.commit()
        except (OSError, NameInUse, SourceError) as error:
            raise Refusal(507, f"the change cannot be kept, and was not made: {error}") from error
        self._set(part, value, self._given_origins[part] if undone else "dashboard")

    def _set(self, part: Part, value: object, origin: Origin) -> None:
        self.settings, self.origins[part] = with_value(self.settings, KEYS[part], value), origin

    def _read(self) -> dict[Part, _Change]:
        return read_json(self.path, _SetupFile).changes if os.path.exists(self.path) else {}

    def _outdated(self, part: Part, change: _Change) -> bool:
        return change.replaces != self._written.get(KEYS[part])


def _path_for(config: Path | None) -> Path:
    """One for each settings file. Not beside it, where a service may have no right to write."""
    usual = loading.default_config()
    if config is None or config.resolve() == usual.resolve():
        return usual.with_name("setup") / "setup.json"
    digest = hashlib.sha256(os.fsencode(config.resolve())).hexdigest()[:8]
    return usual.with_name(f"setup-{config.stem[:40]}-{digest}") / "setup.json"


def _encode(changes: dict[Part, _Change]) -> bytes:
    lines = ",\n".join(f'  "{part}": {msgspec.json.encode(change).decode()}' for part, change in changes.items())
    return f'{{"version": {VERSION}, "changes": {{\n{lines}\n}}}}\n'.encode()
