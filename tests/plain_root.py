"""Has pytest collect the root as a folder. As a package it would be imported again, under its folder's name."""

import pytest


def pytest_collect_directory(path, parent):
    return pytest.Dir.from_parent(parent, path=path) if path == parent.config.rootpath else None
