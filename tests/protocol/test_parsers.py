import json
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.protocol.errors import InputError
from posewire.protocol.messages import StreamOptions
from posewire.protocol.schema import generated_files
from posewire.protocol.skeleton_file import MAX_LINE, encode_line, read_frames
from posewire.service.server.access import parse_origins
from posewire.service.server.query import parse_stream_options

from .test_geometry import random_moment

MOMENT = random_moment(0)
FRAMES = [msgspec.structs.replace(MOMENT.message(), frame=index) for index in range(2)]
CLEAN = b"".join(map(encode_line, FRAMES))
quick = settings(max_examples=200, deadline=None, derandomize=True)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "take.jsonl"

    def read_data(data):
        path.write_bytes(data)
        return list(read_frames(path))

    return read_data


def test_the_generated_files_are_up_to_date():
    for relative, text in generated_files().items():
        assert (Path(__file__).parents[2] / relative).read_text("utf-8") == text, (
            "run python -m posewire.protocol.schema"
        )


def test_frames_come_back_as_written(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(CLEAN)
    assert list(read_frames(tmp_path / "a.jsonl")) == FRAMES


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        CLEAN.replace(b"\n", b"\n \n"),
        CLEAN.rstrip(),
        b'{"type": "gesture", "frame": "other"}\n' + CLEAN,
        "\n".join(json.dumps(json.loads(line) | {"note": "é"}, sort_keys=True) for line in CLEAN.split()).encode(),
    ],
    ids=["mark", "crlf", "cr", "blank lines", "no last newline", "other types", "rewritten"],
)
def test_files_as_users_save_them_read_the_same(read, data):
    assert read(data) == FRAMES


def test_a_file_cut_off_anywhere_gives_its_whole_lines(read, caplog):
    for length in [*range(1, 400), *range(400, len(CLEAN) // 2 - 1, 37)]:
        assert read(CLEAN + CLEAN[:length]) == FRAMES, CLEAN[:length]
    assert "line 3" in caplog.text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (CLEAN.replace(b'"version":1', b'"version":2'), "line 1: format version 2 needs a newer"),
        (CLEAN[:100] + b"\n" + CLEAN, "line 1: expected one whole JSON message"),
        (CLEAN.replace(b'"type":"frame"', b'"type":"Frame"', 1), "line 1: .*'Frame'"),
        (CLEAN.decode().encode("utf-16"), "not UTF-8"),
        (CLEAN + b'{"type":"x","a":' + b"[" * 100_000 + b"\n", "line 3: .*nested"),
        (b" " * (MAX_LINE + 1), "longer than"),
        (CLEAN.replace(b'"height":1.7', b'"height":1e999'), "line 1: .*out of range"),
        (encode_line(MOMENT.message(StreamOptions(rotations="parent"))), "rotations=parent"),
        (encode_line(MOMENT.message(StreamOptions(joints=("head",)))), "lacks the joints pelvis"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_rightly_is_refused_by_name(read, data, words):
    with pytest.raises(InputError, match=f"take.jsonl.*{words}"):
        read(data)


@quick
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 20), st.binary(max_size=8) | st.text('{}[]",:\\-e.019\n').map(str.encode)
)
def test_a_damaged_file_is_read_or_refused(read, start, length, insert):
    with suppress(InputError):
        assert all(
            len(body.joints) == 23 for f in read(CLEAN[:start] + insert + CLEAN[start + length :]) for body in f.bodies
        )


@quick
@given(
    st.lists(
        st.tuples(
            st.sampled_from(StreamOptions.__struct_fields__) | st.text(),
            st.sampled_from(["azure", "head", "HEAD,", "null", "1e400", "-1", "1e-320", "true", "raw"]) | st.text(),
        ),
        max_size=3,
    )
)
def test_any_query_is_refused_or_can_be_served(query):
    try:
        options = parse_stream_options(query)
    except InputError as error:
        assert "option" in str(error)
    else:
        assert MOMENT.message(options).bodies[0].joints


@quick
@given(st.text("htps:/[]@.*1aé \n"))
def test_any_origin_is_refused_or_names_one_site(text):
    with suppress(InputError):
        (origin,) = parse_origins((f"https://{text}",), None)
        assert origin.count("/") == 2 and "*" not in origin
