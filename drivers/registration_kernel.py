"""The inner loop of colour registration, apart so that only those who need it wait for Numba."""

from functools import partial

import numpy as np

from .kernel_cache import cached_njit


@partial(cached_njit, nogil=True, error_model="numpy")
def project(
    depth: np.ndarray,
    assumed: np.float32,
    rays: np.ndarray,
    shift: np.ndarray,
    pinhole: np.ndarray,
    distortion: np.ndarray,
    max_radius_squared: np.float32,
    pixels: np.ndarray,
) -> None:
    """pixels = project(ray * depth + shift), with OpenCV's rational lens model. Lengths are in depth units."""
    fx, fy, cx, cy = pinhole
    k1, k2, p1, p2, k3, k4, k5, k6 = distortion
    shift_x, shift_y, shift_z = shift
    zero, one, two, outside = np.float32(0), np.float32(1), np.float32(2), np.float32(-10)
    height, width = depth.shape
    filled = np.empty(width, np.float32)
    for row in range(height):
        distance = assumed
        for column in range(width):
            if depth[row, column]:
                distance = np.float32(depth[row, column])
            filled[column] = distance
        ray_x, ray_y, ray_z, out_x, out_y = rays[0, row], rays[1, row], rays[2, row], pixels[0, row], pixels[1, row]
        for column in range(width):
            inverse_z = one / (ray_z[column] * filled[column] + shift_z)
            x = (ray_x[column] * filled[column] + shift_x) * inverse_z
            y = (ray_y[column] * filled[column] + shift_y) * inverse_z
            r2 = x * x + y * y
            radial = (one + r2 * (k1 + r2 * (k2 + r2 * k3))) / (one + r2 * (k4 + r2 * (k5 + r2 * k6)))
            u = fx * (x * radial + two * p1 * x * y + p2 * (r2 + two * x * x)) + cx
            v = fy * (y * radial + two * p2 * x * y + p1 * (r2 + two * y * y)) + cy
            seen = (inverse_z > zero) & (r2 < max_radius_squared)
            out_x[column] = u if seen else outside
            out_y[column] = v if seen else outside
