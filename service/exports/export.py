"""Chooses the format and the files, and puts them in place only when all are complete."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from ...protocol.errors import InputError, unknown_name
from ..safety.claim import Claim
from . import bvh, c3d, gltf, trc
from .csv import write_csv
from .job import Job
from .resampler import MAX_FPS, Resampler
from .siblings import commit_export, person_file
from .tracks import sort_by_person


class _Format(NamedTuple):
    write: Callable[[Job], str | None]
    """May give a remark for the user."""
    max_people: int | None
    """With more people than this, each gets a file."""


_MOTION_FORMATS = {
    ".bvh": _Format(bvh.write_bvh, 1),
    ".trc": _Format(trc.write_trc, 1),
    ".c3d": _Format(c3d.write_c3d, c3d.MAX_PEOPLE),
    ".glb": _Format(gltf.write_gltf, None),
}
RESAMPLED = (".bvh", ".trc", ".c3d")
RIGID = (".bvh", ".glb")
ENDINGS = (".csv", *_MOTION_FORMATS)


def export(
    source: Path,
    out: Path,
    *,
    person: int | None = None,
    fps: float | None = None,
    rigid: bool = False,
    inferred: bool = False,
    overwrite: bool = False,
    spared: Collection[Path] = (),
) -> dict[Path, str]:
    """Gives each file written, with a description of it. Those of an earlier export to that name are logged.

    `spared` files are not replaced even with `overwrite`.
    """
    ending = out.suffix.lower()
    check_options(out, ending, fps, rigid)
    if not source.exists() or source.is_dir():
        raise InputError(f"{source} is not a file; give a .jsonl file from `posewire track` or from the dashboard")
    _spare([out], spared)
    with Claim(out, overwrite, inputs=[source]) as claim:
        if ending == ".csv":
            drafts = {out: claim.draft()}
            remark = write_csv(source, person, drafts[out], inferred)
            written = {out: "; ".join(filter(None, ["a row for each person in each frame", remark]))}
        else:
            form, tracks = _MOTION_FORMATS[ending], sort_by_person(source, person, claim.scratch())
            resampler, files = Resampler.of(tracks.times, fps), {out: tracks.people}
            if len(tracks.people) > (1 if rigid else form.max_people or len(tracks.people)):
                files = {person_file(out, one.id): [one] for one in tracks.people}
            _spare(files, spared)
            drafts, written = {target: claim.draft(target) for target in files}, {}
            for target, people in files.items():
                job = Job(drafts[target], people, resampler, tracks.simulated, rigid, inferred)
                written[target] = _describe(job, form.write(job))
        commit_export(claim, drafts, overwrite)
    return written


def _spare(targets: Collection[Path], spared: Collection[Path]) -> None:
    for target in targets:
        if target in spared:
            raise InputError(f"{target} has just been written from another file; export the two into different folders")


def check_options(out: Path, ending: str, fps: float | None, rigid: bool) -> None:
    if ending not in ENDINGS:
        raise InputError(f"{out}: {unknown_name('ending', out.suffix, ENDINGS)}")
    if fps is not None and ending not in RESAMPLED:
        raise InputError(f"--fps is for {', '.join(RESAMPLED)}; {ending} keeps the recorded times")
    if fps is not None and not 1 <= fps <= MAX_FPS:
        raise InputError(f"--fps {fps:g}: choose from 1 to {MAX_FPS}")
    if rigid and ending not in RIGID:
        raise InputError(f"--rigid is for {' and '.join(RIGID)}")


def _describe(job: Job, remark: str | None) -> str:
    parts = [f"person {' + '.join(str(person.id) for person in job.people)}"]
    if job.path.suffix.lower() in RESAMPLED:
        ticks, fps = job.resampler.ticks(job.people), job.resampler.fps
        parts.append(f"{len(ticks):,} frames at {fps:g} fps, from {ticks.start / fps:.3f} s")
    if job.people[0].coordinates == "camera":
        parts.append("in camera coordinates the floor is unknown, so the origin and the tilt are the camera's")
    return "; ".join([*parts, remark] if remark else parts)
