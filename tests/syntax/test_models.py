"""Fetching runs against a channel of one tiny model, served from this process."""

import asyncio
import hashlib
import json
import signal
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy

from graphfuse import downloads
from graphfuse.errors import OptionError, ResourceError
from graphfuse.syntax import cache
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.pipelines import load_pipeline, locate_pipeline

NAME = "xx_tiny"
ARCHIVE = f"spacy-model-{NAME}-3.8.0-0.tar.bz2"


class QuietHandler(SimpleHTTPRequestHandler):
    """Calls the server's `on_request` first, and hangs up if that returns true."""

    def do_GET(self):
        if not self.server.on_request(self):
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHFUSE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("GRAPHFUSE_OFFLINE", raising=False)
    return tmp_path / "home" / "models"


@pytest.fixture
def server(tmp_path, monkeypatch):
    handler = partial(QuietHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.on_request, server.closing = lambda _: False, threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(cache, "CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        monkeypatch.setattr(downloads, "PAUSE_SECONDS", 0)
        yield server
        server.closing.set()
        server.shutdown()


def stall(server, part, times, meanwhile=lambda: None):
    """Fall silent in the first so many answers for paths that hold `part`."""
    left = iter(range(times))

    def on_request(request):
        if part not in request.path or next(left, None) is None:
            return False
        request.send_response(200)
        request.send_header("Content-Length", "1000")
        request.end_headers()
        meanwhile()
        return server.closing.wait()

    server.on_request = on_request


@pytest.fixture
def channel(tmp_path, server, models):
    folder = tmp_path / "channel" / "noarch"
    folder.mkdir(parents=True)
    spacy.blank("xx").to_disk(tmp_path / "model")
    with tarfile.open(folder / ARCHIVE, "w:bz2") as archive:
        archive.add(tmp_path / "model", f"site-packages/{NAME}/{NAME}-3.8.0")
    content = (folder / ARCHIVE).read_bytes()
    record = {
        "name": f"spacy-model-{NAME}",
        "version": "3.8.0",
        "build": "0",
        "build_number": 0,
        "subdir": "noarch",
        "size": len(content),
        "sha256": hashlib.sha256(content).hexdigest(),
    }
    (folder / "repodata.json").write_text(json.dumps({"packages": {ARCHIVE: record}}))
    return folder


def test_download_prints_the_folder_and_shows_progress_elsewhere(channel, models, cli, monkeypatch):
    code, out, err = cli("download", "--parser", NAME)
    assert (code, out) == (0, f"{models / NAME}-3.8\n")
    assert f"Fetching {NAME}" in err
    assert spacy.load(out.strip()).lang == "xx"
    monkeypatch.setenv("GRAPHFUSE_OFFLINE", "1")
    assert cli("download", "--parser", NAME) == (0, out, "")


def test_workers_may_race_to_fetch(channel, models):
    with ThreadPoolExecutor(4) as workers:
        folders = set(workers.map(cache.cached_model, [NAME] * 4))
    assert folders == set(models.iterdir()) == {models / f"{NAME}-3.8"}


def test_fetching_works_inside_an_event_loop(channel):
    async def notebook_cell():
        return cache.cached_model(NAME)

    assert (asyncio.run(notebook_cell()) / "config.cfg").is_file()


def test_a_changed_archive_is_refused_and_leaves_nothing(channel, models):
    with tarfile.open(channel / ARCHIVE, "w:bz2") as archive:
        archive.add(channel / "repodata.json", "other")
    with pytest.raises(ResourceError, match="checksum"):
        cache.cached_model(NAME)
    assert not list(models.iterdir())


@pytest.mark.parametrize("part", [ARCHIVE, "repodata"])
def test_a_stalled_download_is_tried_again_and_then_given_up(
    channel, server, models, monkeypatch, part
):
    monkeypatch.setattr(downloads, "STALL_SECONDS", 0.1)
    stall(server, part, times=100)
    with pytest.raises(ResourceError, match=r"timed out.*graphfuse download"):
        cache.cached_model(NAME)
    assert not list(models.iterdir())
    monkeypatch.setattr(downloads, "STALL_SECONDS", 1)
    stall(server, part, times=1)
    assert (cache.cached_model(NAME) / "config.cfg").is_file()


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
@pytest.mark.parametrize("part", [ARCHIVE, "repodata"])
def test_ctrl_c_stops_a_stalled_download(channel, server, models, monkeypatch, part):
    monkeypatch.setattr(downloads, "STALL_SECONDS", 3600)
    ctrl_c = partial(signal.pthread_kill, threading.get_ident(), signal.SIGINT)
    stall(server, part, times=1, meanwhile=ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        cache.cached_model(NAME)
    assert not list(models.iterdir())


def test_what_a_killed_download_left_is_cleared(channel, models):
    (models / f".partial-{NAME}-3.8" / "index").mkdir(parents=True)
    assert [cache.cached_model(NAME)] == list(models.iterdir())


@pytest.mark.parametrize("file", ["config.cfg", "meta.json", "tokenizer", "vocab/key2row"])
def test_a_damaged_model_names_its_folder_and_the_remedy(tmp_path, file):
    spacy.blank("xx").to_disk(tmp_path)
    (tmp_path / file).write_bytes(b"\xc1cut")
    with pytest.raises(ResourceError, match=f"{tmp_path.name} is damaged.*delete that folder"):
        load_pipeline("xx", tmp_path)


def test_an_unknown_model_is_named(channel):
    with pytest.raises(ResourceError, match="has no spacy-model-xx_other"):
        cache.cached_model("xx_other")


def test_offline_failure_names_the_remedy(models, monkeypatch):
    monkeypatch.setenv("GRAPHFUSE_OFFLINE", "1")
    with pytest.raises(ResourceError, match=f"graphfuse download --parser {NAME}"):
        parse(["Dogs bark."], parser=NAME)


def test_an_installed_package_wins(tmp_path, models, monkeypatch):
    site = tmp_path / "site"
    (site / "xx_own-1.dist-info").mkdir(parents=True)
    (site / "xx_own-1.dist-info" / "METADATA").write_text("Name: xx_own\nVersion: 1\n")
    (site / "xx_own").mkdir()
    (site / "xx_own" / "__init__.py").write_text(
        "import spacy\ndef load(**_): return spacy.blank('fi')\n"
    )
    (models / "xx_own-3.8").mkdir(parents=True)
    monkeypatch.syspath_prepend(site)
    assert load_pipeline("fi", "xx_own").lang == "fi"


def test_threads_share_one_pipeline(tmp_path):
    spacy.blank("xx").to_disk(tmp_path)
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(load_pipeline, ["xx"] * 8, [tmp_path] * 8))) == 1


def test_a_pipeline_of_ones_own_may_merge_words():
    nlp = spacy.load(locate_pipeline("en_core_web_md"))
    nlp.add_pipe("merge_entities")
    (sentence,) = parse(["She  moved to New  York"], parser=nlp)
    assert [token.form for token in sentence.tokens] == ["She", "moved", "to", "New  York"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"lang": "fr"}, OptionError, "no default parser for lang 'fr'"),
        ({"parser": 3}, OptionError, "must be a spaCy pipeline"),
        ({"parser": "no/such/folder"}, ResourceError, "neither a folder nor"),
        ({"parser": spacy.blank("en")}, ResourceError, "no dependency parser"),
    ],
)
def test_an_unusable_parser(options, error, message):
    with pytest.raises(error, match=message):
        parse(["Dogs bark."], **options)
