"""The recordings that a DATA argument stands for."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...drivers.datasets.cad60 import is_cad60_take
from ...drivers.datasets.mhad import mhad_take
from ...protocol.errors import InputError
from . import cad60, clips, mhad, simulated
from .labelled import LabelledRecording

SIMULATED = {"studio": simulated.studio, "suite": simulated.suite}


def find_recordings(data: Sequence[str], seed: int = 0) -> list[LabelledRecording]:
    found = [recording for one in data for recording in _recordings_in(one, seed)]
    if repeated := [name for name, count in Counter(recording.name for recording in found).items() if count > 1]:
        raise InputError(f"two recordings are named {repeated[0]}; give each once, under a name of its own")
    return found


def _recordings_in(data: str, seed: int) -> list[LabelledRecording]:
    path = Path(data).absolute()
    if data in SIMULATED:
        return SIMULATED[data](seed)
    if take := mhad_take(path):
        return [mhad.recording_of(take)]
    if not path.is_dir():
        raise InputError(f"{data}: not a folder, nor one of {', '.join(SIMULATED)}")
    if is_cad60_take(path):
        found = [recording for recording in cad60.recordings(path.parent) if recording.name == path.name]
    else:
        found = _in_folder(path) or [one for child in sorted(path.iterdir()) for one in _in_folder(child)]
    if not found:
        raise InputError(
            f"{data}: holds no recording with ground truth. Expected MHAD (Kinect/ and Mocap/), CAD-60 "
            f"({cad60.LABELS_FILE} beside folders of images), or clip folders with {clips.LABELS_FILE}"
        )
    return found


def _in_folder(folder: Path) -> list[LabelledRecording]:
    if clips.is_labelled(folder):
        return [clips.recording_of(folder)]
    return cad60.recordings(folder) if (folder / cad60.LABELS_FILE).is_file() else mhad.recordings(folder)
