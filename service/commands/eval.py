"""`posewire eval`"""

from pathlib import Path
from typing import Annotated

import typer

from ..settings.flags import Models, NoColor, tracker_flags


def command(
    data: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DATA...",
            help="A folder with MHAD, CAD-60 or labelled clips; or the simulated `studio` (the default) or `suite`.",
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Gets results.json and report.html.")] = Path("report"),
    tracker: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Repeatable; all by default. NAME+rig gets every camera.")
    ] = None,
    skeletons: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Another tracker's skeleton file, or a folder with one for each recording."),
    ] = None,
    subject: Annotated[str | None, typer.Option(metavar="NAME", help="Of the all-actions experiment.")] = None,
    action: Annotated[str | None, typer.Option(metavar="NAME", help="Of the all-subjects experiment.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also play what is in neither experiment.")] = False,
    seconds: Annotated[float | None, typer.Option(min=0.01, metavar="S", help="Only this much of each.")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Of the simulated bodies.")] = 0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier report.")] = False,
    no_color: NoColor = False,
    models: Models = None,
) -> None:
    """Compare trackers against ground truth, as the two papers do."""
    from ...evaluation.comparison.evaluate import choose_methods, evaluate
    from ...evaluation.comparison.experiments import AGGREGATE, plan
    from ...evaluation.datasets.catalog import find_recordings
    from ..safety.claim import Claim, check_free
    from ..settings.loading import load_detector_options

    data = data or ["studio"]
    options, report = load_detector_options(tracker_flags(no_color=no_color, models=models)), out / "report.html"
    check_free(report, overwrite)
    with Claim(out / "results.json", overwrite) as claim:
        experiments = plan(find_recordings(data, seed), subject, action, everything)
        methods = choose_methods(tracker or [], skeletons or [], experiments[AGGREGATE], options)
        evaluation = evaluate(data, experiments, methods, seconds or float("inf"))
        claim.draft().write_bytes(evaluation.results_json)
        claim.draft(report).write_text(evaluation.report_html, encoding="utf-8")
        claim.commit()
    typer.echo(f"{evaluation.summary} {report} has the rest.")
