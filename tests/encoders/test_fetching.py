import hashlib
import shutil
import threading
import warnings
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import hf_hub_url

from graphfuse import downloads
from graphfuse.encoders import ENGLISH, files, get_encoder, loading, locate_model
from graphfuse.errors import ResourceError

CONTENT = b"{}"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        if self.server.stalled:
            self.server.released.wait()
        else:
            self.wfile.write(CONTENT)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A local server in the place of the model hub, and an empty cache."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.stalled, server.released = False, threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr("huggingface_hub.hf_hub_url", partial(hf_hub_url, endpoint=address))
    monkeypatch.setattr(downloads, "PAUSE_SECONDS", 0)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("GRAPHFUSE_HOME", str(tmp_path))
    monkeypatch.delenv("GRAPHFUSE_OFFLINE", raising=False)
    yield server
    server.released.set()
    server.shutdown()
    server.server_close()


def pin(monkeypatch, content):
    release = files.Release("0" * 40, {"config.json": hashlib.sha256(content).hexdigest()})
    monkeypatch.setitem(files.PINNED, "maker/model", release)


def test_a_model_is_fetched_once_and_checked_at_each_use(hub, monkeypatch):
    pin(monkeypatch, CONTENT)
    folder = locate_model("maker/model")
    hub.stalled = True
    assert locate_model("maker/model") == folder
    (folder / "config.json").write_bytes(b"{")
    with pytest.raises(ResourceError, match=r"damaged.*delete that folder"):
        locate_model("maker/model")


def test_a_wrong_download_leaves_nothing(hub, monkeypatch, tmp_path):
    pin(monkeypatch, b"other")
    with pytest.raises(ResourceError, match="does not match its checksum"):
        locate_model("maker/model")
    assert not list((tmp_path / "models").iterdir())


@pytest.mark.parametrize("cause", ["stalled", "forbidden"])
def test_without_its_encoder_a_language_warns_once(hub, monkeypatch, cause):
    hub.stalled = True
    monkeypatch.setattr(downloads, "STALL_SECONDS", 0.05)
    monkeypatch.setenv("GRAPHFUSE_OFFLINE", str(int(cause == "forbidden")))
    monkeypatch.setitem(loading.DEFAULT_ENCODERS, "xx", f"maker/{cause}")
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert get_encoder("encoder", "xx") is get_encoder("encoder", "xx") is None
    assert sum("using the lexicon" in str(warning.message) for warning in caught) == 1
    with pytest.raises(ResourceError, match="graphfuse download"):
        get_encoder(f"maker/{cause}", "xx")


@pytest.mark.parametrize(
    ("choice", "lang"), [("lexicon", "en"), ("encoder", "de"), ("encoder", "zh")]
)
def test_the_lexicon_needs_no_download(hub, choice, lang):
    hub.stalled = True
    with warnings.catch_warnings(action="error"):
        assert get_encoder(choice, lang) is None


def test_a_misspelt_choice_names_the_right_ones(hub):
    with pytest.raises(ResourceError, match="neither 'encoder', 'lexicon'"):
        get_encoder("lexikon", "en")


@pytest.mark.parametrize("file", files.PINNED[ENGLISH].files)
def test_a_cut_file_is_reported(tmp_path, file):
    folder = shutil.copytree(locate_model(ENGLISH), tmp_path / "copy")
    (folder / file).write_bytes((folder / file).read_bytes()[:100])
    with pytest.raises(ResourceError, match="damaged"):
        get_encoder(folder, "en")


def test_download_fetches_a_named_encoder_alone(hub, monkeypatch, cli, tmp_path):
    pin(monkeypatch, CONTENT)
    folder = tmp_path / "models" / "maker--model"
    assert cli("download", "--encoder", "maker/model").out.split() == [str(folder)]
    assert (folder / "config.json").read_bytes() == CONTENT
