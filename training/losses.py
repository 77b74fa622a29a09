# pyright: reportMissingImports=false
"""What the two networks are asked to get right. Each loss returns its named parts, already weighted."""

import torch
from torch import Tensor
from torch.nn import functional

from ..trackers.body.skeleton import KEYPOINTS
from .networks import GRID

_HEAT_SIGMA = 0.05
"""In reaches: 6 cm on an adult."""
_EMPHASIS = torch.tensor([1.3 if name.endswith(("elbow", "wrist", "knee", "ankle")) else 0.8 for name in KEYPOINTS])
"""The limbs are where the gross errors are; the trunk's many keypoints mostly say the same."""


def keypoint_losses(outputs: tuple[Tensor, ...], truth: dict[str, Tensor]) -> dict[str, Tensor]:
    """People come first in the batch, and crops of nobody after them."""
    people = int(truth["present"].sum())
    keypoints, log_errors, _, masks, standoff, heat = (output[:people] for output in outputs)
    target = truth["keypoints"][:people]
    weight = (0.45 + 0.55 * truth["visible"][:people]) * _EMPHASIS.to(target.device)
    error = keypoints - target
    distance = (error.square().sum(2) + 1e-5).sqrt()
    # The square root keeps the hopeless cases from drowning the last millimetres of the usual ones.
    closeness = (distance + 0.03).sqrt()

    line = (torch.arange(GRID, device=target.device) + 0.5) * 2 / GRID - 1
    across, down = (-0.5 * ((line - target[..., :2, None].clip(-1, 1)) / _HEAT_SIGMA) ** 2).softmax(3).unbind(2)
    surprise = heat.logsumexp(2) - (heat * (down[..., None] * across[..., None, :]).flatten(2)).sum(2)

    sizes = torch.stack([error[..., :2].norm(dim=2), error[..., 2].abs()], 2).detach()
    # This has the gradient of the cross-entropy, which PyTorch takes several times as long to compute.
    mask_error = masks.detach().sigmoid() - truth["masks"][:people].flatten(1, 2).view(torch.uint8).to(masks.dtype)
    ease = truth["standoff"][:people].flatten(1)
    return {
        "standoff": 12 * ((standoff - ease.clip(max=0.12)).abs() * (ease >= 0)).sum() / (ease >= 0).sum(),
        "place": 8 * (weight * closeness).mean(),
        "heat": 0.4 * (weight * surprise).mean(),
        "doubt": 0.15 * (log_errors + sizes * (-log_errors).exp()).mean(),
        "mask": 10 * (masks * mask_error).mean(),
        "presence": 0.6 * functional.binary_cross_entropy_with_logits(outputs[2], truth["present"].float()),
    }


def finder_losses(output: Tensor, truth: dict[str, Tensor]) -> dict[str, Tensor]:
    logits, heat, near = output[:, 0], truth["heat"], truth["near"]
    peaks = heat == 1
    missed = -functional.logsigmoid(logits) * peaks
    invented = -functional.logsigmoid(-logits) * logits.sigmoid() * (1 - heat) ** 3 * (heat >= 0)
    error = (output[:, 1:] - truth["guesses"]).abs() * output.new_tensor([2, 2, 5, 0.6, 0.6])[:, None, None]
    return {
        "necks": (missed + invented).sum() / (2 * len(output)),
        "guess": (error.sum(1) * near).sum() / near.sum().clip(1),
    }
