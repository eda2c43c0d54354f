"""The real server, in a process of its own, for tests and benchmarks."""

import http.client
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode, urlsplit

ROOT = Path(__file__).parent.parent
PATIENCE = 120  # Seconds. Generous, since a slow machine must not fail a test.


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@dataclass
class Site:
    """A data folder, with the settings that every command on it is given."""

    folder: Path
    settings: dict[str, str] = field(default_factory=dict)
    command: tuple = (sys.executable, "-m", "tutor")
    cwd: Path = ROOT

    @property
    def environment(self) -> dict[str, str]:
        ours = ("RIICHI_TUTOR_", "DATABASE_URL", "DJANGO_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return inherited | {"RIICHI_TUTOR_DATA": str(self.folder)} | self.settings

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        """Run `riichi-tutor ARGUMENTS` to its end."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.cwd,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def python(self, code: str) -> str:
        """What some code prints, run with this site's database and every model imported."""
        done = self.run("shell", "--verbosity=0", "--command", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    @contextmanager
    def serve(self, *arguments: str, port: int = 0) -> Iterator["Server"]:
        port = port or free_port()
        with tempfile.NamedTemporaryFile() as log:
            process = subprocess.Popen(
                [*self.command, "serve", f"--port={port}", *arguments],
                env=self.environment,
                cwd=self.cwd,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            server = Server(self, process, port, Path(log.name))
            try:
                server.wait_until_ready()
                yield server
            finally:
                server.kill()


@dataclass
class Server:
    site: Site
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            connection = self.connect()
            with suppress(OSError):
                connection.request("GET", "/healthz", headers={"Connection": "close"})
                if connection.getresponse().status == 200:
                    return
            time.sleep(0.02)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def pids(self) -> list[int]:
        """The main process and its children. Linux only."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [self.process.pid, *(int(pid) for file in lists for pid in file.read_text().split())]

    def kill(self) -> None:
        """SIGKILL the server and its workers."""
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


@dataclass
class Reply:
    path: str
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @cached_property
    def text(self) -> str:
        return self.body.decode()


class Browser:
    """One visitor's cookies and connection. Not to be shared between threads."""

    def __init__(self, server: Server, cookies: dict[str, str] | None = None):
        self.connection = server.connect()
        self.cookies = dict(cookies or {})

    def request(self, path: str, headers: dict | None = None, form: dict | None = None) -> Reply:
        """A GET, or with `form` a POST."""
        sent = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        sent["Accept-Encoding"] = "gzip"
        method, body = "GET", None
        if form is not None:
            method, body = "POST", urlencode(form, doseq=True).encode()
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            sent["X-CSRFToken"] = self.cookies.get("csrftoken", "")
        self.connection.request(method, path, body, sent | (headers or {}))
        response = self.connection.getresponse()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: c.coded_value for name, c in SimpleCookie(header).items()}
        body = response.read()
        if response.headers["Content-Encoding"] == "gzip":
            body = zlib.decompress(body, wbits=31)
        return Reply(path, response.status, response.headers, body)

    def open(self, path: str, headers: dict | None = None, form: dict | None = None) -> Reply:
        """Like `request`, following redirects."""
        reply = self.request(path, headers, form)
        if reply.status in (302, 303):
            return self.open(reply.headers["Location"], headers)
        return reply


@contextmanager
def running_server(**settings: str) -> Iterator[Server]:
    """A new site on a free loopback port: `with running_server() as server: server.url`."""
    with (
        tempfile.TemporaryDirectory(prefix="riichi-tutor-") as scratch,
        Site(Path(scratch) / "data", settings).serve() as server,
    ):
        yield server


@contextmanager
def scratch_postgres(server_url: str) -> Iterator[str]:
    """The URL of a new, empty database on the same PostgreSQL server."""
    import psycopg

    name = f"riichi_tutor_scratch_{os.urandom(6).hex()}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
