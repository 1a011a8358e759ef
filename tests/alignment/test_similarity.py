import pickle
import warnings

import numpy as np
import pytest
from threadpoolctl import ThreadpoolController

import graphfuse as gf
from graphfuse.alignment import similarity_model
from graphfuse.alignment.similarity import get_similarity
from graphfuse.downloads import UnavailableError
from graphfuse.encoders import loading
from graphfuse.errors import GraphfuseError
from graphfuse.languages import get_language
from graphfuse.lexicon import Lexicon, get_lexicon
from graphfuse.syntax.parsing import parse

# The words in brackets are the two that are compared.
SAME = {
    "en": [
        "Ruiz [resigned] on Friday. | Ruiz, 54, [stepped] down.",
        "The Senate [passed] the bill on Tuesday. | The Senate [approved] the bill 70-29.",
        "The storm closed [seven] roads. | The storm closed [7] roads.",
        "The [Fed] raised rates. | The Federal [Reserve] raised rates on Wednesday.",
        "The [WHO] met. | The World [Health] Organization met in Geneva.",
        "A court [sentenced] Okafor. | Okafor received a long [sentence] in Lagos.",
    ],
    "de": [
        "Der Rat hat das Gesetz [beschlossen]. | Der Rat [verabschiedete] das Gesetz.",
        "Der Minister ist [zurückgetreten]. | Nach der Affäre [trat] der Minister zurück.",
        "Die [EZB] erhöhte den Zins. | Die Europäische [Zentralbank] erhöhte den Zins.",
    ],
    "zh": [
        "事故[造成]三人死亡。 | 事故[导致]三人死亡。",
        "总理[会见]了代表团。 | 总理周二[接见]了代表团。",
        "政府[宣布]新政策。 | 政府[宣佈]新政策。",
    ],
}
DIFFERENT = {
    "en": [
        "The [silver] car hit a tree. | The [beige] car hit a tree.",
        "The senate [passed] the bill. | The senate [rejected] the bill.",
        "The crash injured [8] people. | The crash injured [11] people.",
        "Then [he] left the room. | Then [she] left the room.",
        "The room was [tiny]. | The room was [quiet].",
        "The [tenant] pays the fee. | The [landlord] pays the fee.",
        "The [tournament] ended on Sunday. | Kowal hurt her shoulder in the [final].",
        "The club [fired] its coach. | The club [sued] its coach.",
        "[Pfizer] recalled the vaccine. | [Moderna] recalled the vaccine.",
    ],
    "de": [
        "Der Rat tagte am [Freitag]. | Der Rat tagte mit 39 [Gästen].",
        "Der Minister [wies] den Plan zurück. | Der Minister [kündigte] den Plan an.",
        "Der [Bundestag] billigte das Gesetz. | Der [Bundesrat] billigte das Gesetz.",
        "Das Land [stellte] das Projekt vor. | Das Land [stellte] das Projekt ein.",
        "Der Patient erhielt [Metoprolol]. | Der Patient erhielt [Ramipril].",
    ],
    "zh": [
        "公司发布了新[手机]。 | 公司发布了新[电脑]。",
        "股价[上涨]了。 | 股价[下跌]了。",
        "俱乐部[解雇]了教练。 | 俱乐部[起诉]了教练。",
    ],
}


def cases(listing):
    choices = {"en": ["lexicon", "encoder"], "de": ["lexicon"], "zh": ["lexicon"]}
    return [(lang, c, case) for lang in listing for c in choices[lang] for case in listing[lang]]


def similarity_of(choice, lang="en", lexicon=None):
    return get_similarity(choice, get_language(lang), lexicon or get_lexicon(lang))


def chance(similarity, case, lang="en"):
    marked = case.split(" | ")
    sentences = parse([text.replace("[", "").replace("]", "") for text in marked], lang=lang)
    places = [
        next(token.index for token in sentence.tokens if token.end > text.index("["))
        for sentence, text in zip(sentences, marked, strict=True)
    ]
    return similarity.scores(*sentences)[tuple(places)]


@pytest.mark.parametrize(("lang", "choice", "case"), cases(SAME))
def test_words_that_say_the_same(lang, choice, case):
    assert chance(similarity_of(choice, lang), case, lang) > 0.5


@pytest.mark.parametrize(("lang", "choice", "case"), cases(DIFFERENT))
def test_one_place_does_not_make_two_words_the_same(lang, choice, case):
    assert chance(similarity_of(choice, lang), case, lang) < 0.5


@pytest.mark.parametrize("choice", ["lexicon", "encoder"])
@pytest.mark.parametrize("other", ["Go", "7 ?!", "The UN's envoy said that 3,000 people had fled."])
def test_scores_are_chances_whichever_sentence_is_first(choice, other):
    first, second = parse(["Some 3000 fled, the United Nations said.", other])
    scores = similarity_of(choice).scores(first, second)
    assert scores.shape == (len(first.tokens), len(second.tokens))
    assert ((scores >= 0) & (scores <= 1)).all()
    np.testing.assert_allclose(scores.T, similarity_of(choice).scores(second, first), atol=1e-3)


def test_a_users_lexicon_is_heeded():
    class Jargon(Lexicon):
        def synonyms(self, lemma, upos):
            return frozenset({"repair"} if lemma == "frob" else ())

    case = "They will [frob] the pump. | They will [repair] the pump."
    ignorant, informed = (similarity_of("lexicon", lexicon=own) for own in (Lexicon(), Jargon()))
    assert chance(ignorant, case) < 0.5 < chance(informed, case)


def test_a_similarity_can_be_sent_to_a_worker():
    sent = pickle.loads(pickle.dumps(similarity_of("lexicon")))
    assert chance(sent, SAME["en"][0]) == chance(similarity_of("lexicon"), SAME["en"][0])


@pytest.fixture
def offline(monkeypatch):
    """No encoder can be had. Gives the names that were asked for."""
    asked = []

    def refuse(name):
        asked.append(name)
        raise UnavailableError("no network")

    monkeypatch.setattr(loading, "_named", refuse)
    loading._default.cache_clear()
    yield asked
    loading._default.cache_clear()


def test_without_the_encoder_the_lexicon_is_used_after_one_warning(offline):
    with warnings.catch_warnings(record=True, action="always") as caught:
        chances = [chance(similarity_of("encoder"), case) for case in SAME["en"]]
    assert sum("using the lexicon" in str(each.message) for each in caught) == 1
    assert chances == [chance(similarity_of("lexicon"), case) for case in SAME["en"]]


def test_what_needs_no_encoder_fetches_none(offline):
    gf.build_graph(["Ruiz resigned.", "Ruiz quit."], similarity="lexicon")
    gf.build_graph(["Ruiz resigned.", "Ruiz quit."], mode="filippova")
    gf.build_graph(["Ruiz ging.", "Ruiz ging heim."], lang="de")
    assert offline == []


def test_pairs_are_rated_on_one_thread_and_the_callers_limit_comes_back(monkeypatch):
    blas, seen = ThreadpoolController().select(user_api="blas"), []

    def threads():
        return min((library["num_threads"] for library in blas.info()), default=None)

    def watched(self, evidence):
        seen.append(threads())
        return evidence[0]

    monkeypatch.setattr(similarity_model.Round, "__call__", watched)
    with blas.limit(limits=2):
        if threads() != 2:
            pytest.skip("this BLAS has no threads to limit")
        similarity_of("lexicon").scores(*parse(["Go", "Run"]))
        assert set(seen) == {1}
        assert threads() == 2


class Constant:
    def __init__(self, answer):
        self.answer = answer

    def scores(self, first, second):
        return self.answer


def test_a_users_scores_are_passed_on():
    scores = similarity_of(Constant([[0.25]])).scores(*parse(["Go", "Run"]))
    assert scores.tolist() == [[0.25]]


@pytest.mark.parametrize(
    ("answer", "message"), [([0.5], "a row for each"), ([[2]], "0 to 1"), ([[np.nan]], "0 to 1")]
)
def test_a_users_wrong_scores_are_blamed_on_them(answer, message):
    with pytest.raises(GraphfuseError, match=f"(?s)Constant.*{message}"):
        similarity_of(Constant(answer)).scores(*parse(["Go", "Run"]))


@pytest.mark.parametrize("choice", ["lexicn", 3, None, Constant])
def test_a_wrong_choice_lists_the_right_ones(choice):
    with pytest.raises(GraphfuseError, match="'encoder', 'lexicon'"):
        gf.build_graph(["Ruiz resigned."], similarity=choice)
