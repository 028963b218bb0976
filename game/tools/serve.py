"""`serve`: builds the site and serves it to this machine."""

import argparse
import contextlib
import tempfile
import time
from pathlib import Path

from game.tools.server import SiteServer
from game.tools.site.build import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")


def run(args: argparse.Namespace) -> int:
    with (
        tempfile.TemporaryDirectory(prefix="hex-realms-") as folder,
        SiteServer(build(Path(folder)), port=args.port, prefix="/") as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(f"Hex Realms is at {server.url} (Ctrl+C stops it)", flush=True)
        while True:
            time.sleep(3600)
    return 0
