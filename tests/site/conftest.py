import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture(scope="session")
def built_sample(refgen, sample, tmp_path_factory):
    """The sample game as web pages: the folder that holds its languages."""
    out = tmp_path_factory.mktemp("sample") / "out"
    run = refgen("build", sample, "-o", out, "--to", "site,html")
    assert run.status == 0, run.text
    return out / "ford_raid"


@pytest.fixture(scope="session")
def ford(built_sample):
    return lambda language="en": built_sample / language / "site"


@pytest.fixture
def build_site(refgen, write_game, tmp_path):
    """Write a game and build its site. Gives the English site's folder."""

    def build(yaml, *flags, files=None, name="game"):
        run = refgen("build", write_game(yaml, name, files), "-o", tmp_path / "out", "--to", "site", *flags)
        assert run.status == 0, run.text
        return tmp_path / "out" / name / "en" / "site"

    return build


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    """Serve a folder as a static host does. Gives the server, with its `address`."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Quiet, directory=folder))
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
