import pytest
from posewire.service.exports.export import export

from ..skeleton_files import write_frames
from ..stream.conftest import script  # noqa: F401


@pytest.fixture
def exported(tmp_path):
    def run(frames, ending, **options):
        write_frames(tmp_path / "in.jsonl", frames)
        written = export(tmp_path / "in.jsonl", tmp_path / f"out.{ending}", **options)
        assert {path.name for path in tmp_path.iterdir()} >= {path.name for path in written}
        return next(iter(written)) if len(written) == 1 else list(written)

    return run
