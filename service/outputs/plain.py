"""Plain OSC addresses for TouchDesigner, Max and the like: one value or vector an address."""

from ...protocol.messages import Body
from .actions import Actions
from .output import OutputStatus
from .udp import message


class PlainOsc:
    one_person = False

    def __init__(self) -> None:
        self._actions = Actions()

    def pose(self, slot: int, body: Body) -> list[bytes]:
        player = f"/posewire/{slot}"
        messages = [message(f"{player}/id", "i", body.id), message(f"{player}/confidence", "f", body.confidence)]
        if body.velocity is not None:
            messages.append(message(f"{player}/velocity", "fff", *body.velocity))
        if body.foot_contact is not None:
            messages.append(message(f"{player}/foot_contact", "ii", body.foot_contact.left, body.foot_contact.right))
        for name, joint in body.joints.items():
            messages += (
                message(f"{player}/{name}/position", "fff", *joint.position),
                message(f"{player}/{name}/rotation", "ffff", *joint.rotation),
                message(f"{player}/{name}/confidence", "f", joint.confidence),
                message(f"{player}/{name}/tracked", "i", joint.state == "tracked"),
            )
        return messages

    def status(self, status: OutputStatus) -> list[bytes]:
        return [
            *self._actions.messages(status.frame, status.ids),
            *(message(f"/posewire/{slot}/active", "i", active) for slot, active in enumerate(status.active, 1)),
            message("/posewire/people", "i", sum(status.active)),
            message("/posewire/camera", "", text=status.camera),
            message("/posewire/live", "i", status.live),
            message("/posewire/simulated", "i", status.simulated),
            message("/posewire/replay", "i", bool(status.frame and status.frame.replay)),
            message("/posewire/world", "i", status.world),
            message("/posewire/floor_found", "i", status.floor_found),
            message("/posewire/heartbeat", "f", status.seconds),
        ]
