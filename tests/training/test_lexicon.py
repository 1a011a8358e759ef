import pytest

from graphfuse.lexicon import IndexedLexicon, Lexicon
from graphfuse.syntax.conll import read_conllu
from graphfuse.training.calibration import calibrate
from graphfuse.training.omw import omw_synonyms, read_offsets
from graphfuse.training.thesaurus import thesaurus_synonyms
from support.wordnet import live_wordnet

OMW = """\
# Wiktionary	deu
06090869-n	deu:lemma	Physik
06084469-n	deu:lemma	Chemie
05999797-n	deu:lemma	Wissenschaft
02084071-n	deu:lemma	Hund
02121620-n	deu:lemma	Katze
10034906-n	deu:lemma	Fahrer
04511002-n	deu:lemma	Universität
04511002-n	deu:def	0	Eine Schule
"""
THESAURUS = "# A comment;Kommentar\nUni (ugs.);Universität (Hauptform)\nKöter (ugs.);Hund\n"


def coordinations(*pairs):
    return "".join(
        f"1\t{a}\t{a}\tNOUN\t_\t_\t0\troot\t_\t_\n2\t{b}\t{b}\tNOUN\t_\t_\t1\tconj\t_\t_\n\n"
        for a, b in pairs
    )


@pytest.fixture
def train(tmp_path, cli, shared_data):
    live_wordnet(shared_data)
    corpus, tab, thesaurus = (tmp_path / name for name in ("a.conllu", "de.tab", "sets.txt"))
    corpus.write_text(coordinations(("Physik", "Chemie"), ("Hund", "Katze")))
    thesaurus.write_text(THESAURUS)

    def run(omw):
        tab.write_text(omw)
        sources = ("--omw", tab, "--thesaurus", thesaurus)
        return cli(
            "train", "lexicon", corpus, "--lang", "de", *sources, "--output", tmp_path / "out"
        )

    return run


def test_a_built_lexicon_knows_its_sources(train, tmp_path):
    assert train(OMW).code == 0
    lexicon = IndexedLexicon(tmp_path / "out")
    assert lexicon.synonyms("Uni", "NOUN") == {"universität"}
    assert lexicon.synonyms("Hund", "NOUN") == set()
    assert lexicon.relatedness("Uni", "Universität") == 1
    assert lexicon.is_hyponym("Katzenphysik", "Wissenschaft")
    assert lexicon.is_person("Fahrerin")
    assert lexicon.is_person("Bohr")
    related, unrelated = (lexicon.relatedness("Hund", noun) for noun in ("Katze", "Chemie"))
    assert related >= lexicon.threshold > unrelated


@pytest.mark.parametrize(
    ("omw", "message"), [("Hund;dog\n", "no lemma"), ("02084072-n\tlemma\tHund\n", "WordNet 3.0")]
)
def test_a_foreign_tab_file_is_refused(train, omw, message):
    code, _, err = train(omw)
    assert code == 2
    assert message in err


def test_another_language_needs_its_words(tmp_path, cli):
    (tmp_path / "a.txt").touch()
    code, _, err = cli(
        "train", "lexicon", tmp_path / "a.txt", "--lang", "de", "--output", tmp_path / "b"
    )
    assert code == 2
    assert "--omw" in err


def test_a_thesaurus_pair_needs_a_first_sense():
    sets = ["gehen;laufen;eilen", "gehen;laufen;funktionieren (ugs.)", "rasch;flink;Eile"]
    assert set(thesaurus_synonyms(sets)) == {
        ("gehen", "eilen", "VERB"),
        ("laufen", "eilen", "VERB"),
        ("rasch", "flink", "ADJ"),
        ("rasch", "flink", "ADV"),
    }


def test_translations_are_synonyms_if_they_share_most_senses():
    senses = {"买": (1, 2, 3), "购买": (1, 2), "贿赂+的": (3, 4)}
    lines = [f"{n:08}-v\tcmn:lemma\t{word}" for word, numbers in senses.items() for n in numbers]
    assert set(omw_synonyms(read_offsets(lines))) == {("买", "购买", "VERB")}


def test_the_threshold_parts_coordinated_pairs_from_random_ones():
    class SameLetter(Lexicon):
        def relatedness(self, a, b):
            return 0.7 if a[0] == b[0] else 0.2

    text = coordinations(*((f"{letter}1", f"{letter}2") for letter in "abcdefghij"))
    found = calibrate(SameLetter(), (tree for tree, _ in read_conllu(text.splitlines(), "test")))
    assert 0.2 < found.threshold <= 0.7
    assert (found.pairs, found.coordinated_mean, found.coordinated_allowed) == (10, 0.7, 1)
    assert found.random_allowed == pytest.approx(0.1, abs=0.07)


def test_a_dictionarys_glosses_give_senses_and_aliases(tmp_path, cli, shared_data):
    live_wordnet(shared_data)
    files = {
        "a.conllu": coordinations(("物理", "化学"), ("狗", "猫")),
        "zh.tab": "06090869-n\tlemma\t物理\n06084469-n\tlemma\t化学\n",
        "words.txt": "病逝 病逝 [bing4 shi4] /to die of illness/\n"
        "飆升 飙升 [biao1 sheng1] /to soar/\n暴跌 暴跌 [bao4 die1] /to plummet (of prices)/\n"
        "北大 北大 [Bei3 da4] /abbr. for 北京大學|北京大学[Bei3 jing1 Da4 xue2]/\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    corpus, tab, words, output = (tmp_path / name for name in [*files, "out"])
    sources = ("--omw", tab, "--dictionary", words)
    assert cli("train", "lexicon", corpus, "--lang", "zh", *sources, "--output", output).code == 0
    lexicon = IndexedLexicon(output)
    assert lexicon.is_once_only("病逝")
    assert lexicon.are_opposites("飆升", "暴跌", "VERB")
    assert lexicon.are_synonyms("北大", "北京大學", "PROPN")
