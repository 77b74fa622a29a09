from ..drivers.conftest import add_to_path, camera  # noqa: F401
