"""Live outputs: plain OSC, VMC and VRChat trackers over UDP, and NAO's angles for the stream."""

from typing import TYPE_CHECKING

from ...protocol.messages import StreamOptions
from ..settings.outputs import OutputSettings

if TYPE_CHECKING:
    from .output import Output


def open_outputs(settings: OutputSettings) -> "list[Output]":
    """One running output for each protocol that has a destination; `InputError` for a bad destination."""
    if settings.osc == settings.vmc == settings.vrchat == ():
        return []
    from .output import Output  # SciPy is loaded only where an output is wanted
    from .plain import PlainOsc
    from .udp import resolve
    from .vmc import Vmc
    from .vrchat import VrChat

    osc = resolve("osc", settings.osc, usual_port=None)
    vmc = resolve("vmc", settings.vmc, usual_port=39539)
    vrchat = resolve("vrchat", settings.vrchat, usual_port=9000)
    view = StreamOptions(coordinates=settings.osc_coordinates, mirror=settings.osc_mirror, person=settings.osc_person)
    wanted = (
        (PlainOsc(), osc, settings.osc_slots if view.person == "all" else 1, view),
        (Vmc(), vmc, len(vmc), StreamOptions()),
        (VrChat(settings.vrchat_trackers), vrchat, len(vrchat), StreamOptions()),
    )
    return [Output(dialect, receivers, slots, options) for dialect, receivers, slots, options in wanted if receivers]
