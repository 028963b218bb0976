"""What the whole suite shares: the --all-browsers switch, and the site, built once."""

import os
from pathlib import Path

import pytest
from filelock import FileLock


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-browsers"):
        extra = [i for i in items if "all_browsers" in i.keywords or "thorough" in i.keywords]
        config.hook.pytest_deselected(items=extra)
        items[:] = [item for item in items if item not in extra]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. HEX_REALMS_SITE may name one that is already built."""
    if prebuilt := os.environ.get("HEX_REALMS_SITE"):
        return Path(prebuilt).resolve()
    from game.tools.site.build import build

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site/sw.js").exists():
            build(shared / "site")
    return shared / "site"
