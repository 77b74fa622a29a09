import re
from pathlib import Path

import pytest
from posewire.protocol.errors import InputError
from posewire.service.settings import loading as module
from posewire.service.settings.loading import KEYS, Settings, load_settings
from posewire.trackers.tracker import TrackerOptions, Zone

MANUAL = Path(__file__).parents[2] / "docs" / "configuration.md"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "default_config", lambda: tmp_path / "posewire.toml")

    def load(text=None, flags=None, **environment):
        if text is not None:
            (tmp_path / "posewire.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_settings(None, flags, environment)

    return load


def test_nothing_set_gives_the_defaults(load):
    assert load() == Settings()


def test_flags_beat_the_environment_which_beats_the_file(load):
    text = "\ufeff[server]\r\nport = 1\r\nhost = 'a'\r\nmax_subscribers = 5\r\n"
    flags = {"server.port": 3, "server.host": None}
    server = load(text, flags, POSEWIRE_SERVER_PORT="2", POSEWIRE_SERVER_HOST="b", POSEWIRE_SERVER_TOKEN="").server
    assert (server.port, server.host, server.max_subscribers, server.token) == (3, "b", 5, None)


def test_the_tracker_and_paths_beside_the_file(load, tmp_path):
    settings = load(
        "source = 'clips/a'\n[tracker]\ncolor = false\nmodels = 'weights'\nsmoothing = false\nmax_people = 2\n"
        "[[tracker.zones]]\ncorners = [[0, 0], [1, 0], [0, -2.5]]\nexclude = true"
    )
    zone = Zone(((0, 0), (1, 0), (0, -2.5)), exclude=True)
    assert settings.tracker == TrackerOptions(
        color=False, models=tmp_path / "weights", smoothing=False, max_people=2, zones=(zone,)
    )
    assert settings.source == str(tmp_path / "clips/a")
    assert load("source = 'realsense:1'").source == "realsense:1"


def test_lists_and_switches_in_the_environment(load):
    settings = load(
        POSEWIRE_OUTPUTS_OSC="[::1]:9000, b:2",
        POSEWIRE_TRACKER_COLOR="False",
        POSEWIRE_TRACKER_SMOOTHING="off",
        POSEWIRE_TRACKER_ZONES="[{corners = [[0, 0], [1, 0], [0, 1]]}]",
    )
    assert settings.outputs.osc == ("[::1]:9000", "b:2")
    assert (settings.tracker.color, settings.tracker.smoothing, len(settings.tracker.zones)) == (False, False, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[server]\nprot = 1", "'server.prot'; did you mean 'server.port'"),
        ("port = 1", "'port'; did you mean 'server.port'"),
        ("[sever]\nhost = 'a'", "did you mean 'server.host'"),
        ("[tracker]\ncolour = false", "did you mean 'tracker.color'"),
        ("[[tracker.zones]]\nexlude = true", "did you mean 'exclude'"),
        (
            "[[tracker.zones]]\ncorners = [[0, 0], [1, 0], [0, -2], [1.5, -2]]",
            r"\[0, -2\], \[1.5, -2\]\] crosses itself",
        ),
        ("[[tracker.zones]]\ncorners = [[0, 0], [1, 1], [2, 2]]", r"\[2, 2\]\] has no area"),
        ("tracker = 'hybrid'", r"write \[tracker\]"),
        ("[server]\nport = 70000", "server.port: Expected `int` <= 65535"),
        ('[tracker]\nmodels = "C:\\Users"', "line 2.*single quotes"),
        ("version = 2", "newer Posewire"),
        ("port = 1".encode("utf-16"), "not UTF-8"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        pytest.param("a." * 50_000 + "a = 1", "", id="dotted"),
        pytest.param(" " * 2**21, "larger than", id="large"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(load, text, cause):
    with pytest.raises(InputError, match=rf"posewire\.toml: .*{cause}"):
        load(text)


def test_bad_variables_are_named_and_secrets_are_not(load):
    with pytest.raises(InputError, match="POSEWIRE_PORT; did you mean POSEWIRE_SERVER_PORT"):
        load(POSEWIRE_PORT="1")
    with pytest.raises(InputError, match="POSEWIRE_SERVER_TOKEN") as raised:
        load(POSEWIRE_SERVER_TOKEN="hunter2")
    assert "hunter2" not in str(raised.value)
    with pytest.raises(InputError, match=r"absent\.toml: No such file"):
        load(POSEWIRE_CONFIG="absent.toml")


def test_the_manual_lists_every_setting_and_its_example_loads(load):
    manual = MANUAL.read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([\w.]+)` \|", manual, re.MULTILINE)) == set(KEYS)
    assert load(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).tracker.zones
