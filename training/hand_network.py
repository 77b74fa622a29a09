# pyright: reportMissingImports=false
"""Trains the hand network on hands rendered as it goes: python -m posewire.training.hand_network CMU_FOLDER"""

import tempfile
import time
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
import typer
from threadpoolctl import threadpool_limits
from torch import Tensor, nn
from torch.nn import functional

from ..trackers.detect import runtime
from ..trackers.detect.hand import SIZE, STATES
from .cmu import read_folder
from .hand_shots import HandStage, hand_batch
from .poses import make_bank

STEPS, BATCH, LEARNING_RATE = 14_000, 128, 4e-3
FRESH_SHOTS, CROPS_A_SHOT, KEPT_CROPS = 8, 5, 80_000
_REPORT_EVERY = 500


def _layer(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)
    )


class HandNetwork(nn.Module):
    """From a hand's crop to the probabilities of `STATES` (logits, in training), and the hand joint's coded place."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            _layer(3, 32, 6, 4),
            _layer(32, 32),
            _layer(32, 48, stride=2),
            _layer(48, 48),
            _layer(48, 64, stride=2),
            nn.Flatten(),
            nn.Linear(64 * (SIZE // 16) ** 2, 64, bias=False),
            nn.BatchNorm1d(64),
            nn.ReLU(True),
        )
        self.state, self.place = nn.Linear(64, len(STATES)), nn.Linear(64, 3)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(crops)
        logits = self.state(features).float()
        return logits if self.training else logits.softmax(1), 0.25 * self.place(features).float()


class _Stock:
    """The latest crops. Rendering a shot costs as much as learning from eight crops, so each gives several."""

    def __init__(self, stage: HandStage, rng: np.random.Generator) -> None:
        self._shots, self._rng, self._count = stage.shots(), rng, 0
        self._channels = torch.empty(KEPT_CROPS, 3, SIZE, SIZE, dtype=torch.float16)
        self._targets, self._places = torch.empty(KEPT_CROPS, len(STATES)), torch.empty(KEPT_CROPS, 3)
        self._findable = torch.empty(KEPT_CROPS)
        while self._count < KEPT_CROPS // 5:
            self._renew()

    def _renew(self) -> None:
        crops = hand_batch(list(islice(self._shots, FRESH_SHOTS)) * CROPS_A_SHOT, self._rng)
        rows = (self._count + torch.arange(len(crops.places))) % KEPT_CROPS
        for kept, new in zip((self._channels, self._targets, self._places, self._findable), crops, strict=True):
            kept[rows] = torch.from_numpy(new).to(kept.dtype)
        self._count += len(rows)

    def batch(self) -> tuple[Tensor, ...]:
        """As a `HandBatch`, half of it mirrored."""
        self._renew()
        rows = torch.randint(min(self._count, KEPT_CROPS), (BATCH,))
        channels, places = self._channels.index_select(0, rows), self._places[rows]
        channels[::2] = channels[::2].flip(-1)
        places[::2, 0] *= -1
        return channels, self._targets[rows], places, self._findable[rows]


def train(stage: HandStage, steps: int, rng: np.random.Generator) -> HandNetwork:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    # Emulated, bfloat16 is many times slower than float32.
    bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    precision = torch.bfloat16 if bfloat16 else torch.float32
    network = HandNetwork().to(device, memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.05, fused=True)
    stock, totals, since = _Stock(stage, rng), np.zeros(2), time.process_time()
    for step in range(1, steps + 1):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / 100, 1, (1 - step / steps) / 0.6 + 0.005)
        channels, targets, places, findable = (tensor.to(device) for tensor in stock.batch())
        with torch.autocast(device, torch.bfloat16, enabled=bfloat16):
            logits, found = network(channels.to(precision, memory_format=torch.channels_last))
        misses = functional.smooth_l1_loss(found, places, reduction="none", beta=0.05).mean(1)
        losses = torch.stack([functional.cross_entropy(logits, targets), 3 * (misses * findable).mean()])
        optimiser.zero_grad()
        losses.sum().backward()
        optimiser.step()
        totals += losses.tolist()
        if step % _REPORT_EVERY == 0:
            state, place, ms = np.append(totals, 1000 * (time.process_time() - since)) / _REPORT_EVERY
            print(f"{step}/{steps} {ms:.0f} ms/step state {state:.3f} place {place:.3f}", flush=True)
            totals, since = np.zeros(2), time.process_time()
    return network.cpu().eval()


def main(motion: Path, seed: int = 0, steps: int = STEPS, out: Path = runtime.ASSETS) -> None:
    """The finished network replaces the shipped one, unless `out` names another folder."""
    torch.manual_seed(seed)
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    rng = np.random.default_rng(seed)
    network = train(HandStage(make_bank(read_folder(motion), 60_000, rng).poses, rng), steps, rng)
    with tempfile.TemporaryDirectory() as scratch:
        onnx_file = Path(scratch) / "hand.onnx"
        torch.onnx.export(network, (torch.zeros(1, 3, SIZE, SIZE),), onnx_file, dynamo=False)
        runtime.convert(onnx_file, out / "hand.xml")


if __name__ == "__main__":
    typer.run(main)
