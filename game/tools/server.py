"""A static server on loopback that behaves like GitHub Pages, and fails when told to.

with SiteServer(folder) as server:
    page.goto(server.url)
    server.faults["*.wasm"] = Fault.STALLED   # until the entry is removed
    server.folder = newer                     # a deploy: the old files are gone
    server.stop()                             # and server.start(), at the same address
"""

import contextlib
import gzip
import mimetypes
import socket
import threading
import time
import zlib
from enum import Enum, auto
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

from game.tools.shell import ToolError

TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".toml": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
ALREADY_COMPRESSED = {".png", ".whl", ".woff2", ".zip"}
CHUNK = 16_384


class Fault(Enum):
    MISSING = auto()
    """Answers 404."""
    CUT_OFF = auto()
    """Drops the connection half way."""
    TRUNCATED = auto()
    """Serves the first half as if it were the whole file, as after a bad upload."""
    STALLED = auto()
    """Goes silent half way, for as long as the fault is set."""


class Served(NamedTuple):
    path: str
    size: int
    """Bytes of body, as sent."""
    asked_at: float
    """By `time.time()`."""


class SiteServer:
    def __init__(self, folder: Path, *, port: int = 0, prefix: str = "/hex-realms/") -> None:
        self.folder = folder
        self.port = port
        self.prefix = prefix
        self.faults: dict[str, Fault] = {}
        """By a glob pattern for the path below the prefix."""
        self.served: list[Served] = []
        self.bits_per_second: float | None = None
        """A limit shared by all connections, like one slow line."""
        self.connections: set[socket.socket] = set()
        self._line = threading.Lock()
        self._line_free_at = 0.0
        self._http: _Http | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self) -> None:
        try:
            self._http = _Http(("127.0.0.1", self.port), _Handler)
        except (OSError, OverflowError) as error:
            raise ToolError(f"Cannot use port {self.port}: {error}. Try another.") from error
        self._http.site = self
        self.port = self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        """Stop listening, and cut the connections that browsers keep alive."""
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def fault_for(self, name: str) -> Fault | None:
        return next((f for glob, f in self.faults.copy().items() if fnmatch(name, glob)), None)

    def is_stalled(self, name: str) -> bool:
        return self._http is not None and self.fault_for(name) is Fault.STALLED

    def wait_for_line(self, size: int) -> None:
        if self.bits_per_second:
            with self._line:
                # A little slack, so that oversleeping once does not slow the whole line.
                start = max(self._line_free_at, time.monotonic() - 0.02)
                done = self._line_free_at = start + size * 8 / self.bits_per_second
            time.sleep(max(0.0, done - time.monotonic()))


@lru_cache(maxsize=512)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class _Http(ThreadingHTTPServer):
    site: SiteServer
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    server: _Http
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.site.connections.add(self.connection)
        with contextlib.suppress(OSError):  # Browsers hang up when they please.
            super().handle()
        self.server.site.connections.discard(self.connection)

    def do_GET(self) -> None:
        site = self.server.site
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(site.prefix) or "index.html"
        fault = site.fault_for(name)
        try:
            file = (site.folder / name).resolve()
            inside = path.startswith(site.prefix) and file.is_relative_to(site.folder.resolve())
            body = file.read_bytes() if inside and fault is not Fault.MISSING else None
        except (OSError, ValueError):
            body = None
        if body is None:
            self.send_error(404)
        else:
            self.send_file(
                name, body[: len(body) // 2] if fault is Fault.TRUNCATED else body, fault
            )

    def send_file(self, name: str, body: bytes, fault: Fault | None) -> None:
        suffix = Path(name).suffix
        tag = f'"{zlib.crc32(body):x}"'
        headers = {
            "Content-Type": TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "text/plain",
            "Cache-Control": "max-age=600",
            "ETag": tag,
        }
        if suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped(body)
            headers["Content-Encoding"] = "gzip"
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(304 if unchanged else 200)
        for header, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(header, value)
        self.end_headers()
        if unchanged:
            return
        self.server.site.served.append(Served(name, len(body), time.time()))
        pause_at = len(body) // 2 if fault in (Fault.CUT_OFF, Fault.STALLED) else len(body)
        self.send_body(body[:pause_at])
        while self.server.site.is_stalled(name):
            time.sleep(0.05)
        if fault is Fault.CUT_OFF:
            self.close_connection = True
        else:
            self.send_body(body[pause_at:])

    def send_body(self, body: bytes) -> None:
        step = CHUNK if self.server.site.bits_per_second else len(body) + 1
        for start in range(0, len(body), step):
            chunk = body[start : start + step]
            self.server.site.wait_for_line(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        """Quiet: `served` is the log."""
