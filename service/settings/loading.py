"""All settings: from one TOML file, then the environment, then flags, each overriding the one before."""

import logging
import os
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields, replace
from platformdirs import user_config_path

from ...protocol.errors import InputError
from ...trackers.tracker import TrackerOptions, Zone
from .outputs import OutputSettings
from .server import ServerSettings

VERSION = 1
MAX_BYTES = 64_000
MAX_DOTS = 1000
"""On one line. Python's TOML parser takes memory by the square of a dotted key's length."""
PREFIX = "POSEWIRE_"
CONFIG_VARIABLE = "POSEWIRE_CONFIG"
SWITCH_WORDS = {"on": True, "yes": True, "off": False, "no": False}
log = logging.getLogger(__name__)


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = VERSION
    source: Annotated[str, Meta(min_length=1, pattern=r"^[^\x00]*$")] | None = None
    """What `serve` runs when its command line names no SOURCE."""
    tracker: TrackerOptions = TrackerOptions()
    server: ServerSettings = ServerSettings()
    outputs: OutputSettings = OutputSettings()


def _keys(layout: type[Struct], prefix: str = "") -> dict[str, Any]:
    keys = {}
    for field in fields(layout):
        is_section = isinstance(field.type, type) and issubclass(field.type, Struct)
        keys |= _keys(field.type, f"{field.name}.") if is_section else {prefix + field.name: field.type}
    return keys


KEYS = _keys(Settings)
"""The type of each setting, by its dotted name."""
SECTIONS = {key.partition(".")[0] for key in KEYS if "." in key}
VARIABLES = {PREFIX + key.upper().replace(".", "_"): key for key in KEYS if key != "version"}


def default_config() -> Path:
    return user_config_path("posewire", appauthor=False) / "posewire.toml"


def config_file(config: Path | None, environment: Mapping[str, str]) -> Path | None:
    if config is None and environment.get(CONFIG_VARIABLE):
        return Path(environment[CONFIG_VARIABLE])
    return default_config() if config is None and os.path.isfile(default_config()) else config


def load_settings(
    config: Path | None = None,
    flags: Mapping[str, object] | None = None,
    environment: Mapping[str, str] = os.environ,
) -> Settings:
    """`flags` are by dotted name, such as `server.port`; a flag that is None was not given. Raises `InputError`."""
    settings = Settings()
    if config := config_file(config, environment):
        for key, value in file_values(config).items():
            settings = with_value(settings, key, convert(key, value, f"{config}: {key}", config.parent))
    for variable, text in environment.items():
        if variable in VARIABLES and text:
            key = VARIABLES[variable]
            settings = with_value(settings, key, convert(key, _from_text(text, key, variable), variable))
        elif variable.startswith(PREFIX) and variable not in (*VARIABLES, CONFIG_VARIABLE):
            _report_unknown_variable(variable)
    for key, value in (flags or {}).items():
        if value is not None:
            settings = with_value(settings, key, convert(key, value, key))
    return settings


def load_detector_options(flags: Mapping[str, object]) -> TrackerOptions:
    """For measuring, where the user's zones, smoothing and limit on people must not apply."""
    chosen = load_settings(None, flags).tracker
    return TrackerOptions(name=chosen.name, color=chosen.color, models=chosen.models)


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: the file is larger than 64 kB")
    if any(line.count(b".") > MAX_DOTS for line in data.splitlines()):
        raise InputError(f"{path}: a line has over {MAX_DOTS} dots")
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8, which TOML requires; save it again as UTF-8") from error
    except (ValueError, RecursionError) as error:
        hint = "; write a Windows path in 'single quotes'" if b":\\" in data else ""
        raise InputError(f"{path}: not valid TOML: {error}{hint}") from error


def file_values(path: Path) -> dict[str, object]:
    """The file's values by dotted name."""
    content = _read_toml(path)
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise InputError(f"{path}: format version {version} needs a newer Posewire")
    values = {}
    for name, value in content.items():
        if name in SECTIONS and not isinstance(value, dict):
            raise InputError(f"{path}: {name} is a section: write [{name}] on a line of its own, and its keys below")
        if isinstance(value, dict) and (value or name in SECTIONS):
            values |= {f"{name}.{key}": inner for key, inner in value.items()}
        else:
            values[name] = value
    for key in values:
        if key not in KEYS:
            raise InputError(f"{path}: unknown setting {key!r}; did you mean {_nearest(key, 0)!r}?")
    zones = values.get("tracker.zones")
    for zone in zones if isinstance(zones, list) else ():
        for key in zone if isinstance(zone, dict) else ():
            if key not in Zone.__struct_fields__:
                meant = get_close_matches(key[:60], Zone.__struct_fields__, n=1, cutoff=0)[0]
                raise InputError(f"{path}: unknown key {key!r} in tracker.zones; did you mean {meant!r}?")
    return values


def _nearest(key: str, cutoff: float) -> str | None:
    """The setting that was probably meant; the right name in the wrong section comes first."""
    key = key[:60].lower()
    leaves = {known.rpartition(".")[2]: known for known in KEYS}
    if leaf := get_close_matches(key.rpartition(".")[2], leaves, n=1, cutoff=0.75):
        return leaves[leaf[0]]
    return next(iter(get_close_matches(key, KEYS, n=1, cutoff=cutoff)), None)


def _report_unknown_variable(variable: str) -> None:
    key = variable.removeprefix(PREFIX).lower()
    section, _, rest = key.partition("_")
    meant = _nearest(f"{section}.{rest}", 0) if section in SECTIONS else _nearest(key, 0.8)
    if meant and meant != "version":
        name = next(name for name, known in VARIABLES.items() if known == meant)
        raise InputError(f"unknown environment variable {variable}; did you mean {name}?")
    log.warning("%s is not a setting, and is ignored", variable)


def _from_text(text: str, key: str, variable: str) -> object:
    """A list is written with commas between its items, or as a TOML array."""
    if all(get_origin(kind) is not tuple for kind in (KEYS[key], *get_args(KEYS[key]))):
        return text.strip()
    if not text.lstrip().startswith(("[{", "[ {", '["', "['", "[]")):  # "[::1]:9000" is an address.
        return [item.strip() for item in text.split(",") if item.strip()]
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError) as error:
        raise InputError(f"{variable}: not a TOML array: {error}") from error


def convert(key: str, value: object, origin: str, folder: Path = Path()) -> object:
    """A value as its setting's type. Paths are taken from `folder`."""

    def to_path(_kind: type, text: object) -> Path:
        if not isinstance(text, str | Path) or "\0" in str(text):
            raise TypeError("Expected a path")
        return folder / os.path.expanduser(text)

    if isinstance(value, str) and KEYS[key] is bool:
        value = SWITCH_WORDS.get(value.lower(), value)
    if isinstance(value, str) and get_origin(KEYS[key]) is tuple:
        value = [value]
    try:
        value = msgspec.convert(value, KEYS[key], strict=False, dec_hook=to_path)
    except msgspec.ValidationError as error:
        raise InputError(f"{origin}: {error}") from error
    if key == "source" and isinstance(value, str) and folder != Path():
        from ...drivers.registry import is_device

        return value if value == "demo" or is_device(value) else str(folder / os.path.expanduser(value))
    return value


def with_value(settings: Settings, key: str, value: object) -> Settings:
    section, _, name = key.rpartition(".")
    if section:
        name, value = section, replace(getattr(settings, section), **{name: value})
    return replace(settings, **{name: value})
