"""Many skeleton files, into many formats, in one command."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...protocol.errors import InputError, unknown_name
from .export import ENDINGS, RESAMPLED, RIGID, check_options, export


def export_many(
    sources: Sequence[Path],
    folder: Path,
    formats: Sequence[str],
    *,
    person: int | None,
    fps: float | None,
    rigid: bool,
    inferred: bool,
    overwrite: bool,
) -> Iterator[dict[Path, str] | Exception]:
    """As `export`, for each in turn. One that fails gives its error and stops no other.

    `fps` and `rigid` go to the formats that take them.
    """
    endings = _endings(formats)
    options = {ending: (fps if ending in RESAMPLED else None, rigid and ending in RIGID) for ending in endings}
    check_options(folder, next((each for each in endings if each in RESAMPLED), endings[0]), fps, False)
    check_options(folder, next((each for each in endings if each in RIGID), endings[0]), None, rigid)
    written: set[Path] = set()
    for source in _files(sources):
        errors = set()
        for ending, (rate, fixed) in options.items():
            out = folder / (source.stem + ending)
            try:
                files = export(
                    source,
                    out,
                    person=person,
                    fps=rate,
                    rigid=fixed,
                    inferred=inferred,
                    overwrite=overwrite,
                    spared=written,
                )
            except (InputError, OSError) as error:
                if str(error) not in errors:  # A faulty file is so in every format.
                    yield error
                errors.add(str(error))
            else:
                written.update(files)
                yield files


def _endings(formats: Sequence[str]) -> list[str]:
    names = [name.strip(". ").lower() for text in formats for name in text.split(",") if name.strip()]
    known = [ending[1:] for ending in ENDINGS]
    if not names:
        raise InputError(f"with --out, give --format: one or more of {', '.join(known)}")
    for name in names:
        if name not in known:
            raise unknown_name("format", name, known)
    return [f".{name}" for name in dict.fromkeys(names)]


def _files(sources: Sequence[Path]) -> list[Path]:
    """A folder stands for the skeleton files in it."""
    by_name: dict[str, Path] = {}
    for source in sources:
        files = [source]
        if source.is_dir():
            files = sorted(path for path in source.iterdir() if path.suffix.lower() == ".jsonl" and path.name[0] != ".")
            if not files:
                raise InputError(f"{source} has no .jsonl files in it")
        for file in files:
            other = by_name.setdefault(file.stem.casefold(), file)  # Windows and macOS do not tell capitals apart.
            if other.resolve() != file.resolve():
                raise InputError(f"{other} and {file} would write the same files; export them into different folders")
    return list(by_name.values())
