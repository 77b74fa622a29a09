from ..drivers.conftest import add_to_path, camera  # noqa: F401
from ..stream.conftest import clip, own_home, script, serve  # noqa: F401
