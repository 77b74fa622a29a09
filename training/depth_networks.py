# pyright: reportMissingImports=false
"""Trains both depth networks on scenes rendered as it goes: python -m posewire.training.depth_networks CMU_FOLDER"""

import copy
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import torch
import typer
from threadpoolctl import threadpool_limits
from torch import Tensor, nn

from ..trackers.detect import overview, runtime
from ..trackers.detect.crop import SIZE
from .cmu import read_folder
from .feed import Feed
from .losses import finder_losses, keypoint_losses
from .muon import Muon
from .networks import FinderNetwork, KeypointNetwork
from .poses import make_bank
from .samples import overview_sample
from .scenes import Stage

STEPS = 40_000
OVERVIEWS = 24
WEIGHTS = Path(__file__).parent / "depth_networks.pt"
"""The shipped networks in a form that can be trained further."""
_SHAPES = {"keypoints": (1, 3, SIZE, SIZE), "finder": (1, 4, overview.HEIGHT, overview.WIDTH)}

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_HAS_BFLOAT16 = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
PRECISION = torch.bfloat16 if _HAS_BFLOAT16 else torch.float32
"""Emulated, bfloat16 is many times slower than float32."""


def _batch(samples: Sequence[NamedTuple]) -> dict[str, Tensor]:
    columns = zip(samples[0]._fields, zip(*samples, strict=True), strict=True)
    batch = {name: torch.from_numpy(np.stack(column)).to(DEVICE) for name, column in columns}
    return batch | {"channels": batch["channels"].to(PRECISION, memory_format=torch.channels_last)}


def _array(tensor: Tensor) -> np.ndarray:
    return tensor.detach().cpu().numpy()


def _pace(step: int, steps: int, peak: float) -> float:
    return peak * min((step + 1) / 200, (1 - step / steps) ** 1.2 + 0.003)


def export(network: nn.Module, name: str, scratch: Path) -> None:
    onnx_file = scratch / f"{name}.onnx"
    torch.onnx.export(copy.deepcopy(network).cpu().eval(), (torch.zeros(_SHAPES[name]),), onnx_file, dynamo=False)
    runtime.convert(onnx_file, scratch / f"{name}.xml")


def learn(networks: nn.ModuleDict, feed: Feed) -> dict[str, float]:
    """Adds the gradients of one batch to both networks, and returns its losses."""
    feed.renew()
    shots = [feed.draw() for _ in range(OVERVIEWS)]
    overviews = _batch([overview_sample(shot) for shot in shots])
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=_HAS_BFLOAT16):
        found = networks["finder"](overviews["channels"])
        feed.note_mistakes(shots, _array(found), _array(overviews["heat"]))
        crops = _batch(feed.crops())
        estimates = networks["keypoints"](crops["channels"])
    feed.note_ghosts(_array(estimates[0]), _array(estimates[2]))
    losses = finder_losses(found, overviews) | keypoint_losses(estimates, crops)
    torch.stack(list(losses.values())).sum().backward()
    error = (estimates[0].detach() - crops["keypoints"]).norm(dim=2)[crops["visible"]]
    return {name: loss.item() for name, loss in losses.items()} | {"visible_mm": 1200 * error.mean().item()}


def main(
    motion: Path,
    checkpoints: Path = Path("checkpoints"),
    seed: int = 0,
    steps: int = STEPS,
    resume: Annotated[bool, typer.Option(help="Start from the shipped networks, at half the learning rate.")] = False,
) -> None:
    """Carries on from the checkpoint if there is one. The finished networks replace the shipped ones."""
    torch.manual_seed(seed)
    threadpool_limits(1, "blas")
    networks = nn.ModuleDict({"finder": FinderNetwork(), "keypoints": KeypointNetwork()})
    if resume:
        networks.load_state_dict(torch.load(WEIGHTS))
    networks.to(DEVICE, memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    optimisers = {name: Muon(network, PRECISION) for name, network in networks.items()}
    state = nn.ModuleList([networks, *optimisers.values()])
    checkpoints.mkdir(exist_ok=True)
    checkpoint, first = checkpoints / "depth_networks.pt", 0
    if checkpoint.exists():
        first, saved = torch.load(checkpoint, DEVICE)
        state.load_state_dict(saved)
    rng = np.random.default_rng([seed, first])
    feed = Feed(Stage(make_bank(read_folder(motion), 400_000, rng), rng))
    totals, since = Counter(), time.monotonic()
    for step in range(first, steps):
        totals.update(learn(networks, feed))
        for optimiser in optimisers.values():
            optimiser.step(_pace(step, steps, 0.5 if resume else 1))
        if (step + 1) % 100 == 0:
            figures = " ".join(f"{name} {total / 100:.3f}" for name, total in totals.items())
            print(f"{step + 1}/{steps} {10 * (time.monotonic() - since):.0f} ms/step {figures}", flush=True)
            totals, since = Counter(), time.monotonic()
        if (step + 1) % 500 == 0:
            torch.save((step + 1, state.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            for name, network in networks.items():
                export(network, name, checkpoints)
    for name, network in networks.items():
        export(network, name, checkpoints)
        runtime.convert(checkpoints / f"{name}.onnx", runtime.ASSETS / f"{name}.xml")
    torch.save(networks.cpu().half().state_dict(), WEIGHTS)


if __name__ == "__main__":
    typer.run(main)
