import json
import subprocess
import sys

import cloudpickle
import pytest

import graphfuse as gf

BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]
RULES = """\
import graphfuse as gf

@gf.constraint
def ban(model, graph, *, word="Copenhagen"):
    "Leaves one word out."
    for node, form in graph.nodes(data="form"):
        if form == graph.graph["meta"].get("ban", word):
            yield model.node[node] == 0
"""
SCORER = """\
import graphfuse as gf

@gf.scorer
def dislike(graph, *, word):
    for _, node, data in graph.edges(data=True):
        if graph.nodes[node]["form"] == word:
            data["weight"] = -100
"""
TRANSFORM = """\
import graphfuse as gf

@gf.transform
def one_subject(tree):
    for phrase in tree.phrases:
        if phrase.relation == "obj":
            phrase.lemma = "science"
"""
LEXICON = """\
from graphfuse.lexicon import Lexicon

class Physics(Lexicon):
    def is_hyponym(self, a, b):
        return a != b

    def relatedness(self, a, b):
        return 1.0

LEXICON = Physics()
"""
LANGUAGE = """\
from graphfuse.languages.en import English

class Lawyerly(English):
    conjunction = "plus"

LANGUAGE = Lawyerly()
"""


@pytest.fixture
def plugin(tmp_path):
    def write(code, name="rules.py"):
        (tmp_path / name).write_text(code)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("code", "settings", "absent"),
    [
        (RULES, [], "Copenhagen"),
        (RULES, ["--set", "ban.word=mathematics"], "mathematics"),
        (SCORER, ["--set", "dislike.word=Copenhagen"], "Copenhagen"),
        (TRANSFORM, [], " and "),
        (LEXICON, [], "physics and mathematics"),
        (LANGUAGE, [], " and "),
    ],
    ids=["constraint", "setting", "scorer", "transform", "lexicon", "language"],
)
def test_each_kind_of_plugin_changes_the_sentence(cli, plugin, code, settings, absent):
    assert absent in cli("fuse", *BOHR).out
    code, out, err = cli("fuse", *BOHR, "--plugin", plugin(code), *settings)
    assert code == 0
    assert all(line.startswith("note: left out") for line in err.splitlines())
    assert out.startswith("Bohr studied")
    assert absent not in out


def test_a_rule_reads_each_items_meta(cli, plugin, tmp_path):
    items = [{"sentences": BOHR, "ban": word} for word in ("physics", "mathematics")]
    path = tmp_path / "items.jsonl"
    path.write_text("".join(json.dumps(item) + "\n" for item in items))
    first, second = cli("fuse", "--input", path, "--plugin", plugin(RULES)).out.splitlines()
    assert ("physics" in first, "physics" in second) == (False, True)


def test_plugins_reach_a_process_that_cannot_see_their_files(plugin):
    paths = [plugin(RULES), plugin(LEXICON, "words.py"), plugin(LANGUAGE, "language.py")]
    parcel = cloudpickle.dumps((gf.parse(BOHR), gf.load_plugins(paths)))
    expected = gf.fuse(BOHR, **gf.load_plugins(paths)).text
    for path in paths:
        path.unlink()
    script = (
        "import pickle, sys, graphfuse; sentences, options = pickle.load(sys.stdin.buffer);"
        "print(graphfuse.fuse(sentences, **options))"
    )
    out = subprocess.check_output([sys.executable, "-c", script], input=parcel)
    assert out.decode().strip() == expected


@pytest.mark.parametrize(
    ("code", "fault", "message"),
    [
        (RULES, ("model.node[node]", "model.node[word]"), "constraint 'ban' failed at {}, line 8"),
        (
            TRANSFORM,
            ("phrase.lemma", "phrase.stem"),
            "transform 'one_subject' failed at {}, line 7",
        ),
        (LEXICON, ("a != b", "a != c"), "lexicon 'Physics.is_hyponym' failed at {}, line 5"),
        (SCORER, ("", ""), "scorer 'dislike' failed at {}, line 3"),
        (RULES, ("import graphfuse", "import graphfuze"), "failed to load at {}, line 1"),
        (RULES, ("== 0", "= 0"), "failed to load at {}, line 8"),
        (RULES, ("@gf.constraint", ""), "offers nothing"),
    ],
    ids=["constraint", "transform", "lexicon", "parameter", "import", "syntax", "empty"],
)
def test_a_faulty_plugin_is_reported_with_its_name_and_line(cli, plugin, code, fault, message):
    path = plugin(code.replace(*fault))
    outcome = cli("fuse", *BOHR, "--plugin", path)
    assert outcome.code != 0
    assert message.format(path) in outcome.err
    assert "Traceback" not in outcome.err


def test_an_entry_point_is_used_when_it_is_named(cli, plugin, tmp_path, monkeypatch):
    plugin(RULES, "house_rules.py")
    package = tmp_path / "house_rules-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: house-rules\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        "[graphfuse.plugins]\nhouse = house_rules\njust-ban = house_rules:ban\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert "Copenhagen" in cli("fuse", *BOHR).out
    for name in ("house", "just-ban"):
        assert "Copenhagen" not in gf.fuse(BOHR, **gf.load_plugins(name)).text
    assert "installed: house, just-ban" in cli("fuse", *BOHR, "--plugin", "home").err


def test_a_missing_file_or_a_repeated_name_is_refused(plugin):
    with pytest.raises(gf.OptionError, match=r"nowhere\.py does not exist"):
        gf.load_plugins("nowhere.py")
    with pytest.raises(gf.PluginError, match="offers 'ban', as an earlier one does"):
        gf.load_plugins([plugin(RULES), plugin(RULES, "again.py")])


def test_settings_of_built_in_rules_are_passed_on(plugin):
    options = gf.load_plugins(plugin(RULES), {"ban.penalty": 2, "tree_size.most": 5})
    assert options["constraints"][0].penalty == 2
    assert options["settings"] == {"tree_size.most": 5}


def test_the_list_of_constraints_gives_family_equation_and_formula(cli, plugin):
    out = cli("constraints", "--plugin", plugin(RULES)).out
    assert "one_head  [structure; equation (6); all modes]" in out
    assert "Σ_{h,l} x(h,w,l) ≤ 1" in out
    assert "tree_size  [length; equation (8); filippova]" in out
    assert "ban  [custom; all modes]\n    Leaves one word out." in out
    assert "tree_size" not in cli("constraints", "--mode", "union").out
    assert "1/|W|" in cli("constraints", "connected", "--formulation", "degree").out


def test_an_unknown_name_lists_the_valid_ones(cli):
    for outcome in (cli("constraints", "one_hed"), cli("fuse", *BOHR, "--without", "one_hed")):
        assert outcome.code == 2
        assert "one_head" in outcome.err
