from ..stream.conftest import clip, own_home, script, serve  # noqa: F401
