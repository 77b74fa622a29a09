"""The outputs of a running service, whose destinations may change."""

from collections.abc import Collection, Sequence

from ...protocol.messages import StreamOptions
from ...protocol.setup import DestinationStatus, Protocol
from ..settings.outputs import Destinations, OutputSettings
from .output import Output
from .udp import USUAL_PORTS, Address, listed, resolve


class Outputs:
    """One `Output` for each protocol that has had a destination. Raises `InputError` for a bad destination.

    A host that cannot be found is waited for where its protocol is among the `patient`.
    """

    def __init__(self, settings: OutputSettings, patient: Collection[str] = ()) -> None:
        self.running: dict[Protocol, Output] = {}
        self._settings = settings
        self._camera: str | None = None
        receivers = [resolve(protocol, getattr(settings, protocol), protocol in patient) for protocol in USUAL_PORTS]
        for protocol, addresses in zip(USUAL_PORTS, receivers, strict=True):
            self.redirect(protocol, addresses)

    def resolve(self, protocol: Protocol, destinations: Destinations) -> list[Address]:
        """For `redirect`. Only new ones are looked up, so that a host which is away holds up no other change."""
        known = {each.text: each for each in self.running[protocol].receivers} if protocol in self.running else {}
        return [known.get(text) or resolve(protocol, text)[0] for text in listed(destinations)]

    def redirect(self, protocol: Protocol, receivers: Sequence[Address]) -> None:
        if protocol in self.running:
            self.running[protocol].redirect(receivers)
        elif receivers:
            output = self._open(protocol, receivers)
            self.running = {**self.running, protocol: output}  # A new dict, since other threads go through it.
            if self._camera:
                output.camera_state(self._camera)

    def camera_state(self, state: str) -> None:
        self._camera = state
        for output in self.running.values():
            output.camera_state(state)

    def report(self) -> list[DestinationStatus]:
        return [each for protocol in sorted(self.running) for each in self.running[protocol].report()]

    def close(self) -> None:
        for output in self.running.values():
            output.close()

    def _open(self, protocol: Protocol, receivers: Sequence[Address]) -> Output:
        from .plain import PlainOsc  # SciPy is loaded only where an output is wanted.
        from .vmc import Vmc
        from .vrchat import VrChat

        chosen = self._settings
        if protocol != "osc":
            return Output(Vmc() if protocol == "vmc" else VrChat(chosen.vrchat_trackers), receivers, len(receivers))
        view = StreamOptions(coordinates=chosen.osc_coordinates, mirror=chosen.osc_mirror, person=chosen.osc_person)
        return Output(PlainOsc(), receivers, chosen.osc_slots if view.person == "all" else 1, view)
