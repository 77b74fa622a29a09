"""One HTML page that holds everything, and loads nothing."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape

from . import published, tables
from .experiments import AGGREGATE
from .keypoint_metrics import ALPHA
from .methods import ABLATIONS
from .metrics import Accuracy
from .plots import Curves, accuracy_plots
from .results import Figures, Results
from .runs import Played
from .tables import PAPER_MARK, Row

_MOST_OVERLAYS = 12
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff }
body { max-width: 78rem; margin: auto; padding: 1rem }
h2 { margin-top: 2.2rem } p { max-width: 52rem } summary { cursor: pointer } .wide { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: .6rem 0 }
th, td { padding: .2rem .7rem; text-align: right; border-bottom: 1px solid #d8dee4 } td { white-space: nowrap }
th:first-child, td:first-child { text-align: left } tr.paper { background: #fff6dd; font-style: italic }
td:has(img) { padding: 2px } td img { display: block; width: 100%; min-width: 7rem } img { max-width: 100% }
"""


def _image(kind: str, content: bytes, description: str) -> str:
    return f'<img alt="{escape(description)}" src="data:image/{kind};base64,{b64encode(content).decode()}">'


def _table(rows: Sequence[Row]) -> str:
    """Cells are text, or the bytes of a JPEG."""
    titles = list(dict.fromkeys(title for row in rows for title in row))

    def cell(value: object, title: str) -> str:
        return _image("jpeg", value, f"Overlay of {title}") if isinstance(value, bytes) else escape(str(value))

    lines = ["<tr>" + "".join(f"<th>{escape(title)}</th>" for title in titles) + "</tr>"]
    for row in rows:
        opening = '<tr class="paper">' if str(row[titles[0]]).endswith(PAPER_MARK) else "<tr>"
        lines.append(opening + "".join(f"<td>{cell(row.get(title, ''), title)}</td>" for title in titles) + "</tr>")
    return '<div class="wide"><table>' + "\n".join(lines) + "</table></div>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _folded(title: str, rows: Sequence[Row]) -> str:
    return f"<details>{_tag('summary', title)}{_table(rows)}</details>"


def _plots(results: Results) -> str:
    def curves(pick: Callable[[Figures], Accuracy | None]) -> dict[str, Curves]:
        return {
            title: {name: one.curve for name, own in methods.items() if name not in ABLATIONS and (one := pick(own))}
            for title, methods in results.by_experiment.items()
        }

    panels = {
        "all joints": curves(lambda own: own.all_joints),
        "its own confident joints": curves(lambda own: own.confident),
        "those disjoint is sure of": curves(lambda own: own.confident_of_disjoint),
    }
    drawn = {joints: row for joints, row in panels.items() if any(row.values())}
    return _image("svg+xml", accuracy_plots(drawn), "Accuracy against the threshold") if drawn else ""


def render(results: Results, played: Sequence[Played]) -> str:
    everyone = results.by_experiment[AGGREGATE]
    kind = "Simulated: rendered people flatter every tracker" if results.simulated else "Recorded"
    other_data = f"Shaded rows (†) were measured on other data, by {published.MICHEL}"
    parts = [
        _tag("h1", "Posewire evaluation"),
        _tag("p", f"{', '.join(results.data)}: {len(played)} recordings, {results.frames:,} labelled frames. {kind}."),
        _tag("p", f"{other_data}, with their own implementations. They give context, not a ranking."),
        _table(tables.overview(everyone) + tables.published_overview()),
        _tag(
            "p", "A tracker gets the first camera; volumetric and those marked +rig get all, where there are several."
        ),
    ]
    for title, methods in results.by_experiment.items():
        own = {name: results.by_recording[name] for name in results.experiments[title]}
        parts += [
            _tag("h2", f"Accuracy: {title}"),
            _tag("p", "Over the paper's 15 joints. After a slash: over those that disjoint (FHBT) is sure of."),
            _table(tables.accuracy(title, methods)),
            _folded("Each recording: mean ± deviation in mm (A(10); confident joints, in %)", tables.by_recording(own)),
        ]
    parts += [
        _tag("h2", "Accuracy curves"),
        _plots(results),
        _tag("h2", "Body lengths"),
        _tag("p", "Mean error over the subjects, in cm, and its mean and deviation over the nine lengths."),
        _table(tables.length_errors(results.body_sizes)),
        _folded("Each subject's lengths, in cm", tables.lengths(results.body_sizes)),
        _tag("h2", "Keypoints in the image"),
        _tag("p", f"With alpha = {ALPHA}. The average is over head, shoulder, wrist, hip and ankle."),
        _tag("p", f"Shaded rows (†) were measured on other data, by {published.MARTINEZ}; * is trained on it."),
        _table(tables.keypoints(everyone)),
    ]
    if switched := tables.ablations(everyone):
        parts += [_tag("h2", "What each piece of parts is worth"), _table(switched)]
    shown: list[Row] = [
        {"Recording": one.recording.name}
        | {name: run.overlay for name, run in one.runs.items() if name not in ABLATIONS}
        for one in played[:: -(-len(played) // _MOST_OVERLAYS)]
    ]
    parts += [
        _tag("h2", "Overlays"),
        _tag("p", "Green dots are the truth. Left limbs are magenta, the rest cyan, and inferred joints grey."),
        _table(shown),
    ]
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Posewire evaluation</title>'
    return f'<!doctype html>\n<html lang="en">{head}<style>{_STYLE}</style>\n' + "\n".join(parts) + "</html>\n"
