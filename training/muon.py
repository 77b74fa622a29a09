# pyright: reportMissingImports=false
"""Muon (orthogonalised momentum) for a network's inner weights, and AdamW for the rest."""

import torch
from torch import Tensor, nn

_MUON_RATE, _ADAM_RATE, _MOMENTUM, _DECAY = 0.012, 0.003, 0.93, 0.012


def _orthogonalised(matrix: Tensor, precision: torch.dtype) -> Tensor:
    """Newton-Schulz steps towards the nearest matrix whose singular values are all 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix).to(precision)
    x = x / (x.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


class Muon(nn.Module):
    def __init__(self, network: nn.Module, precision: torch.dtype) -> None:
        super().__init__()
        self.precision = precision
        inner = ("stem", "hourglass", "hidden", "deeper", "deepest")
        named = dict(network.named_parameters())
        matrices = {name for name, weight in named.items() if weight.ndim > 1 and name.startswith(inner)}
        self.weights = [named[name] for name in sorted(matrices)]
        self.momenta = nn.ParameterList(torch.zeros_like(weight) for weight in self.weights)
        rest = [weight for name, weight in named.items() if name not in matrices]
        self.adam = torch.optim.AdamW(rest, _ADAM_RATE, betas=(0.9, 0.98), weight_decay=0, fused=True)

    def get_extra_state(self) -> dict:
        return self.adam.state_dict()

    def set_extra_state(self, state: dict) -> None:
        self.adam.load_state_dict(state)

    @torch.no_grad()
    def step(self, pace: float) -> None:
        """Apply and clear the gradients, at `pace` times the full learning rates."""
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            assert weight.grad is not None
            direction = weight.grad.lerp_(momentum.lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM)
            update = _orthogonalised(direction.reshape(len(weight), -1), self.precision).reshape(weight.shape)
            weight.mul_(1 - pace * _MUON_RATE * _DECAY).sub_(update, alpha=pace * _MUON_RATE)
            weight.grad = None
        self.adam.param_groups[0]["lr"] = pace * _ADAM_RATE
        self.adam.step()
        self.adam.zero_grad()
