"""JSON Schema and TypeScript types for the messages. `python -m posewire.protocol.schema` rewrites both files."""

import json
from pathlib import Path
from typing import Any, get_args

import msgspec

from . import api, setup
from .messages import LATER_OPTIONS, RecordingHeader, StreamMessage

TYPES = (
    *get_args(StreamMessage),
    RecordingHeader,
    api.Status,
    api.RecordingRequest,
    api.Recording,
    api.DownloadRequest,
    api.Download,
    api.Preview,
    setup.Setup,
    setup.Sources,
    setup.CalibrationRequest,
)
_SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}

Schema = dict[str, Any]


def definitions(reference: str = "#/$defs/{name}") -> dict[str, Schema]:
    return msgspec.json.schema_components(TYPES, ref_template=reference)[1]


def json_schema() -> Schema:
    """Validates a message of the stream or a line of a skeleton file; the other types are among its `$defs`."""
    messages = [{"$ref": f"#/$defs/{kind.__name__}"} for kind in (*get_args(StreamMessage), RecordingHeader)]
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": "Posewire message", "oneOf": messages, "$defs": definitions()}


def typescript() -> str:
    lines = ["// Generated from protocol/ by `python -m posewire.protocol.schema`. Do not edit.", ""]
    omitting = {kind.__name__ for kind in _structs() if kind.__struct_config__.omit_defaults}
    for name, schema in definitions().items():
        lines += [*_comment(schema, ""), f"export interface {name} {{"]
        for field, rule in schema["properties"].items():
            optional = field not in schema["required"] and (name in omitting or name.endswith("Request"))
            optional |= name == "StreamOptions" and field in LATER_OPTIONS
            kind = _type(rule).removesuffix(" | null") if optional else _type(rule)
            kind = "string" if (name, kind) == ("FrameMessage", "Uint8Array") else kind  # Base64, in JSON.
            lines += [*_comment(rule, "  "), f"  {field}{'?' * optional}: {kind};"]
        lines += ["}", ""]
    union = " | ".join(kind.__name__ for kind in get_args(StreamMessage))
    return "\n".join([*lines, f"export type StreamMessage = {union};", ""])


def generated_files() -> dict[str, str]:
    """The text of each generated file, by its path in the repository."""
    return {
        "docs/messages.schema.json": json.dumps(json_schema(), indent=1) + "\n",
        "web/src/messages.gen.ts": typescript(),
    }


def _structs() -> list[type[msgspec.Struct]]:
    return [kind for kind in msgspec.Struct.__subclasses__() if kind.__module__.startswith(f"{__package__}.")]


def _comment(schema: Schema, indent: str) -> list[str]:
    return [f"{indent}/** {schema['description']} */"] if "description" in schema else []


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(sorted(map(_type, choices), key="null".__eq__))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"{_type(item)}[]"
        case {"type": "object"}:
            return f"Record<string, {_type(schema.get('additionalProperties', {}))}>"
        case {"contentEncoding": _}:
            return "Uint8Array"
        case _:
            return _SCALARS.get(schema.get("type", ""), "unknown")


if __name__ == "__main__":
    for relative, text in generated_files().items():
        Path(relative).write_text(text, encoding="utf-8", newline="\n")
