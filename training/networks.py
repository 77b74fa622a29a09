# pyright: reportMissingImports=false
"""The two depth networks: a whole-frame person finder, and keypoints with uncertainties in one person's crop."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..trackers.body.skeleton import KEYPOINTS
from ..trackers.detect.crop import SIZE

GRID = SIZE // 4
"""Heatmap cells along a crop's side."""


def _convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Module:
    padding = 0 if size == stride else size // 2
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = _convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.branch(features)


class _Hourglass(nn.Module):
    """A U-Net that halves the resolution at each of `widths`, and comes back up to the level `top`.

    On the way down, each level has as many residual blocks as `blocks` says. No convolution gets negative input,
    which is what 8-bit arithmetic is fast for.
    """

    def __init__(self, widths: tuple[int, ...], blocks: tuple[int, ...], top: int = 0) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(_convolution(upper, lower, stride=2), *(_Residual(lower) for _ in range(count)))
            for (upper, lower), count in zip(pairwise(widths), blocks, strict=True)
        )
        levels = list(pairwise(widths[top:]))[::-1]
        self.narrow = nn.ModuleList(nn.Conv2d(lower, upper, 1) for upper, lower in levels)
        self.mix = nn.ModuleList(_Residual(upper) for upper, _ in levels)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """The features at the level `top`, and those at the bottom."""
        levels = [features]
        for down in self.down:
            levels.append(down(levels[-1]))
        features = bottom = levels.pop()
        for narrow, mix in zip(self.narrow, self.mix, strict=True):
            features = mix((levels.pop() + functional.interpolate(narrow(features), scale_factor=2)).relu_())
        return features, bottom


class KeypointNetwork(nn.Module):
    """Heatmaps find each keypoint, and pool the features that a small perceptron refines the whole pose from."""

    TOP, BOTTOM, LOCAL = 48, 160, 8

    def __init__(self) -> None:
        super().__init__()
        count = len(KEYPOINTS)
        self.stem = nn.Sequential(_convolution(3, self.TOP, 4, 4), _Residual(self.TOP))
        self.hourglass = _Hourglass((self.TOP, 64, 112, self.BOTTOM), (2, 2, 2))
        self.heat = nn.Linear(self.TOP, count, bias=False)
        self.masks = nn.Linear(self.TOP, 32)
        self.standoff = nn.Linear(self.TOP, 1)
        self.readout = nn.Parameter(0.02 * torch.randn(count, self.TOP, self.LOCAL))
        self.hidden = nn.Sequential(nn.Linear(count * (self.LOCAL + 3) + self.BOTTOM, 256), nn.SiLU())
        self.deeper = nn.Sequential(nn.Linear(256, 256), nn.SiLU())
        self.deepest = nn.Sequential(nn.LayerNorm(256), nn.Linear(256, 384), nn.SiLU(), nn.Linear(384, 256))
        self.final = nn.Linear(256, count * 5 + 1)
        nn.init.zeros_(self.final.weight)
        line = (torch.arange(GRID) + 0.5) * 2 / GRID - 1
        places = torch.cartesian_prod(line, line).flip(1)
        self.moments = nn.Buffer(torch.cat([places, places.square()], 1), persistent=False)

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """Coded keypoints (N, 24, 3); the log of their expected error across and along the ray (N, 24, 2); the logit
        that a person is in the middle (N,); mask logits (N, 24 * 24, 32), which are 4 x 4 blocks of the person's
        outline and of the readings that lie on them; each block's metres from the skin to the cloth
        (N, 24 * 24); and the heatmaps' logits.
        """
        features, bottom = self.hourglass(self.stem(crops))
        cells = features.permute(0, 2, 3, 1).flatten(1, 2)
        heat, masks, standoff = self.heat(cells), self.masks(cells), 0.02 * self.standoff(cells).flatten(1)
        with torch.autocast(crops.device.type, enabled=False):  # millimetres need float32
            heat = heat.float().transpose(1, 2).contiguous()
            weights = heat.softmax(2)
            place, squared = (weights @ self.moments).split(2, 2)
            spread = (squared - place.square()).sum(2, keepdim=True).abs()
            pooled = weights @ cells.float()
            local = (pooled.transpose(0, 1) @ self.readout).transpose(0, 1)
            summary = torch.cat([2 * place, 0.5 * (spread + 1e-3).log() + 2, local], 2).flatten(1)
            hidden = self.hidden(torch.cat([summary, bottom.float().mean((2, 3))], 1))
            hidden = hidden + self.deeper(hidden)
            final = self.final(hidden + self.deepest(hidden))
            change = final[:, 1:].unflatten(1, (-1, 5))
            keypoints = functional.pad(place, (0, 1)) + 0.1 * (local[..., :3] + change[..., :3])
            return keypoints, change[..., 3:] + local[..., 3:5] - 3, final[:, 0], masks, standoff, heat


class FinderNetwork(nn.Module):
    """For each cell of an overview: the logit that a neck is in it, and a guess at that person's crop.

    The guess is the way from the cell to the crop's centre (2, in metres), the log size of a pixel there (1), and
    the crop's up in the image (2).
    """

    def __init__(self) -> None:
        super().__init__()
        self.stem = _convolution(4, 32, 4, 4)
        self.hourglass = _Hourglass((32, 48, 64, 96), (1, 2, 2), top=1)
        self.head = nn.Conv2d(48, 6, 1)
        self.prior = nn.Buffer(torch.tensor([-4.0, 0, 0, 0, 0, 0])[:, None, None], persistent=False)

    def forward(self, overviews: Tensor) -> Tensor:
        return self.head(self.hourglass(self.stem(overviews))[0]).float() + self.prior
