"""`posewire serve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..safety.interrupts import orderly_stop, stop_requested
from ..settings.flags import Config, MaxPeople, Models, NoColor, Smoothing, TrackerName, tracker_flags

if TYPE_CHECKING:
    from ..server.serving import Service


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="SOURCE",
            help="A camera, recording, clip, rig, skeleton file or demo. Left out: a camera, else demo.",
        ),
    ] = None,
    config: Config = None,
    tracker: TrackerName = None,
    no_color: NoColor = False,
    smoothing: Smoothing = None,
    max_people: MaxPeople = None,
    models: Models = None,
    host: Annotated[str | None, _option("ADDRESS", "127.0.0.1, unless set. Any other needs a token.")] = None,
    port: Annotated[int | None, _option("PORT", "8000, unless set; 0 for any free one.")] = None,
    allow_origin: Annotated[list[str] | None, _option("URL", "A site that may subscribe. May be repeated.")] = None,
    token: Annotated[str | None, _option("TEXT", "Gives full access. Made and kept for you where needed.")] = None,
    read_token: Annotated[str | None, _option("TEXT", "Gives skeletons only. Derived from the token.")] = None,
    tls_cert: Annotated[Path | None, _option("FILE", "A PEM certificate, for HTTPS.")] = None,
    tls_key: Annotated[Path | None, _option("FILE", "Its private key.")] = None,
    no_images: Annotated[bool, typer.Option("--no-images", help="Never show or record the camera's images.")] = False,
    recordings: Annotated[Path | None, _option("FOLDER", "Where recordings go.")] = None,
    osc: Annotated[list[str] | None, _option("HOST:PORT", "Send plain OSC. May be repeated.")] = None,
    osc_coordinates: Annotated[str | None, _option("NAME", "world, unless set; camera, image, ros or unity.")] = None,
    osc_mirror: Annotated[bool, typer.Option("--osc-mirror", help="Send OSC as in a mirror.")] = False,
    osc_person: Annotated[str | None, _option("WHICH", "all, unless set; or nearest, in slot 1.")] = None,
    vmc: Annotated[list[str] | None, _option("HOST[:PORT]", "Send one person over VMC. May be repeated.")] = None,
    vrchat: Annotated[list[str] | None, _option("HOST[:PORT]", "Send VRChat trackers. May be repeated.")] = None,
) -> None:
    """Stream live skeletons, and serve the dashboard."""
    from ..settings.store import SettingsStore

    flags = {
        "source": source,
        "server.host": host,
        "server.port": port,
        "server.allow_origins": allow_origin or None,
        "server.token": token,
        "server.read_token": read_token,
        "server.tls_cert": tls_cert,
        "server.tls_key": tls_key,
        "server.images": False if no_images else None,
        "server.recordings": recordings,
        "outputs.osc": osc or None,
        "outputs.osc_coordinates": osc_coordinates,
        "outputs.osc_mirror": osc_mirror or None,
        "outputs.osc_person": osc_person,
        "outputs.vmc": vmc or None,
        "outputs.vrchat": vrchat or None,
    }
    store = SettingsStore(config, flags | tracker_flags(tracker, no_color, smoothing, max_people, models))

    from ..server.serving import serving

    with serving(store) as service, orderly_stop():
        _say_where(service)
        worker = service.pipeline.worker
        while not (stop_requested() or worker.ended.wait(0.1)):
            pass
        if worker.error:
            raise worker.error


def _say_where(service: "Service") -> None:
    from ..server.tokens import is_loopback, token_file

    settings, tokens = service.pipeline.settings.server, service.tokens
    # A token that the user set is never printed: this text may go to a log.
    full = f"#token={tokens.full}" if tokens and not settings.token else ""
    read = f"?token={tokens.read}" if tokens and not settings.read_token else ""
    print(f"Dashboard: {service.url}/{full}")
    print(f"Stream:    {service.url.replace('http', 'ws', 1)}/v1/skeletons{read}")
    if tokens:
        print(f"The dashboard's token is kept in {token_file()}." if full else "The dashboard asks for your token.")
        print("The stream's token gives skeletons only." if read else "The stream needs ?token= and your read token.")
    if not is_loopback(settings.host):
        plain = "" if settings.tls_cert else " Without --tls-cert, tokens and images cross the network unencrypted."
        print(f"Other machines can connect, by this one's name or address.{plain}")
    print(end="", flush=True)
