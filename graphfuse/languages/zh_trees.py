"""Rewrites of a Chinese UD tree, so that words which stay or go together hang together.

Treebanks and parsers differ on most of these points. Afterwards their trees are alike.
"""

import re
from operator import attrgetter

from graphfuse.languages.base import words
from graphfuse.syntax.nodes import Node

_PERSONAL = words("我 你 您 他 她 它 牠")
_REFLEXIVES = words("本身 本人 自己 自身")
_DEMONSTRATIVES = words("这 那 这些 那些 该 此 本")
_POINTS_AT_EVENT = re.compile("[这那此本该][次届场起轮]")
_MODAL_ADVERBS = words("将 可能 必须 无法 应 应当 须")
_RESULTATIVES = ("compound:vv", "compound:dir")
_NOUN_MODIFIERS = ("compound", "nmod")
#: Bound endings, which make a word even of an adjective: 自由/党.
_SUFFIXES = words("性 度 化 率 者 员 党 国 式 型 学 剂 区 们 家 品")
_TITLES = words("夫人 先生 女士 小姐 太太")
_INSTITUTIONS = words("公司 集团 银行 大学 学院 中学 小学 医院 机场 车站 博物馆 研究所 协会")
#: The second halves of 为了…而, 因为…所以 and 虽然…但是.
_CORRELATIVES = words("而 所以 因此 因而 但 但是 可是")
#: Verbs that say nothing without what follows their 得.
_LINKING_VERBS = words("变 显 觉 使 值 懂 记")
_YET = words("还 尚 仍 暂 暂时")
_AFTER_NOT = words("再 太 很 都 全 常 总 一定 完全")
_DEGREES = words("很 极 较 太 更")
_SHARE = re.compile(r"(?:[成%％半]|多数|少数|部分)$|分之")
_RESULTS = words("到 开 上 下 出 进 起 了 动 完 见 着 掉 住 通 懂 好 清 来 去")
_CONDITIONS = words("如果 若 假如 倘若 只要 除非 一旦 未经")
_SAYING_VERBS = words("说 表示 称 指出 强调 补充 透露")


def add_pronoun_type(word: Node) -> None:
    if word.form.removesuffix("们") in _PERSONAL:
        word.upos, word.features["PronType"] = "PRON", "Prs"
    elif word.form in _DEMONSTRATIVES and word.relation == "det":
        word.features["PronType"] = "Dem"


def lower_demonstrative(word: Node) -> None:
    """The 此次 of 此次地震 belongs to the noun, though it be parsed as the verb's."""
    if (
        word.relation not in ("advmod", "nmod")
        or not word.head
        or not _POINTS_AT_EVENT.fullmatch(word.form)
    ):
        return
    following = (node for node in word.head.subtree() if node.index == word.index + 1)
    nouns = (node for node in following if node.upos == "NOUN")
    if noun := word.head if word.relation == "nmod" else next(nouns, None):
        word.attach(noun, "det")
        word.upos, word.features["PronType"] = "DET", "Dem"


def join_suffix(stem: Node) -> None:
    """博物/馆 and 日/军 are single words, whose first part is no attributive."""
    suffix = stem.head
    if suffix is None or suffix.index != stem.index + 1 or len(suffix.form) > 1:
        return
    is_bound = stem.relation in ("amod", "acl") and (suffix.form in _SUFFIXES or stem.upos != "ADJ")
    is_stem = is_bound or (stem.relation in _NOUN_MODIFIERS and stem.upos != "PRON")
    if is_stem and suffix.upos != "PRON":
        stem.settle("flat")


def join_prefix(first: Node) -> None:
    """A noun of one character is no attributive, but the start of a word: 光/热电站."""
    is_adjacent = first.head is not None and first.head.index == first.index + 1
    is_bound = len(first.form) == 1 and first.upos == "NOUN" and not first.children
    if is_adjacent and is_bound and first.relation in _NOUN_MODIFIERS:
        first.settle("flat")


def join_institution(name: Node) -> None:
    """华为/公司 is a name, which neither loses its first part nor is taken for another 公司."""
    kind = name.head
    if kind is None or kind.form not in _INSTITUTIONS or kind.index != name.index + 1:
        return
    if name.relation in _NOUN_MODIFIERS and name.upos in ("NOUN", "PROPN"):
        name.settle("flat")
        kind.upos, kind.entity = "PROPN", "ORG"


def join_title(name: Node) -> None:
    """居里/夫人 is one name, whose first part says who is meant."""
    title = name.head
    if title is None or title.form not in _TITLES or title.index != name.index + 1:
        return
    if name.relation in _NOUN_MODIFIERS and name.upos != "PRON":
        name.settle("flat")
        title.upos, title.entity = "PROPN", "PERSON"


def join_echo(name: Node) -> None:
    """In 王导等人 and 汉语本身 the first word is what counts, and the last only points back."""
    noun = name.head
    if noun is None or name.relation not in _NOUN_MODIFIERS:
        return
    etcetera = [c for c in name.children if c.form == "等" and c.index + 1 == noun.index]
    is_stressed = noun.form in _REFLEXIVES and name.index + 1 == noun.index
    if is_stressed or (etcetera and noun.form == "人"):
        for part in (name, *etcetera):
            part.settle("flat")


def bind_particle(particle: Node) -> None:
    """The 破 of 打破 and a closing 了 or 吗 belong to the predicate."""
    verb = particle.head if particle.relation in _RESULTATIVES else None
    if verb and particle.index < verb.index:
        particle.settle("advmod")  # The 因病 of 因病去世 has a meaning of its own.
    elif verb:
        verb.adopt(particle.children)
        particle.settle("compound:prt")
    elif particle.relation.startswith("discourse") and particle.upos in ("PART", "AUX"):
        particle.settle("aux")


def bind_modal(adverb: Node) -> None:
    """将 and 可能 qualify a claim as 会 does, though they are tagged as adverbs."""
    if adverb.relation == "advmod" and adverb.form in _MODAL_ADVERBS and not adverb.children:
        adverb.settle("aux")


def free_attributive(word: Node) -> None:
    """他的, 这样的 and the 中国 of 中国国家主席 are attributives, whatever their label."""
    is_marked = word.relation == "det" and word.dependent("case", "mark:rel")
    is_distant = word.relation == "compound" and word.head and word.head.index > word.index + 1
    if is_marked or is_distant or word.relation.endswith(":poss"):
        word.settle("nmod")


def place_prepositional(phrase: Node) -> None:
    """Before its verb a phrase is an adverbial, and after it the verb's complement: 生于北京."""
    preposition = phrase.dependent("case")
    if phrase.head is None or preposition is None:
        return
    if phrase.index < phrase.head.index:
        if phrase.relation in ("xcomp", "ccomp"):
            phrase.settle("advcl")
        if preposition.form in ("以", "依") and phrase.head.form.startswith("为"):
            phrase.settle("obl:arg")  # 以教书为生 is one construction.
    elif phrase.relation == "obl":
        phrase.settle("obl:arg")


def bind_correlative(link: Node) -> None:
    """The 而 of 为了明天而学习 goes when the adverbial before it goes."""
    verb = link.head
    if verb is None or link.form not in _CORRELATIVES or link.children:
        return
    earlier = [n for n in verb.children if n.index < link.index and n.relation != "punct"]
    if not earlier or link.index > verb.index:
        return
    adverbial = earlier[-1]
    is_subordinate = adverbial.relation == "advcl" and adverbial.dependent("case", "mark")
    if is_subordinate or adverbial.relation == "obl":
        link.attach(adverbial, "mark")


def bind_extent(particle: Node) -> None:
    """得 opens a complement. One of degree or result (累得睡着了) is an adverbial.

    An adjective after a verb is the point of the clause: 消息传得快 cannot do without its 快.
    """
    verb = particle.head
    if verb is None or particle.relation != "compound:ext":
        return
    complement = next((n for n in verb.dependents("xcomp", "ccomp") if n.index > verb.index), None)
    if complement is None:
        particle.settle("compound:prt")
        return
    verb.adopt(complement.dependents("parataxis"))
    particle.attach(complement, "case")
    is_predicative = verb.upos == "VERB" and complement.upos == "ADJ"
    if not is_predicative and verb.form not in _LINKING_VERBS:
        complement.settle("obl")


def mark_tag(clause: Node) -> None:
    """A closing "，他说" is no further clause, but says whose words the rest are."""
    is_bare = not clause.dependent("obj", "ccomp", "xcomp")
    if clause.relation == "conj" and clause.form in _SAYING_VERBS and is_bare:
        clause.settle("parataxis")


def bind_hardly(degree: Node) -> None:
    """很难 and 很少 are single adverbs, however the parser has hung their halves."""
    if degree.form not in _DEGREES or degree.head is None:
        return
    near = (*degree.children, *degree.head.children)
    word = next((n for n in near if n.index == degree.index + 1 and n.form in "难少"), None)
    if word and degree.relation == "advmod":
        word.attach(degree.head, "advmod")
        degree.attach(word, "flat")


def bind_not_yet(adverb: Node) -> None:
    """The 还 of 还没 is "yet", and no word that ties two sentences together."""
    if adverb.form not in _YET or adverb.relation != "advmod" or not adverb.head or adverb.children:
        return
    following = (n for n in (adverb.head, *adverb.head.children) if n.index == adverb.index + 1)
    if negator := next((n for n in following if n.form[0] in "不没未无"), None):
        adverb.attach(negator, "aux" if negator is adverb.head else "advmod")


def bind_no_longer(adverb: Node) -> None:
    """不再 and 不太 deny less than 不 does."""
    if adverb.form not in _AFTER_NOT or adverb.children:
        return
    near = (node for above in adverb.ancestors() for node in above.children)
    negator = next((n for n in near if n.index == adverb.index - 1 and n.form == "不"), None)
    if negator and adverb.relation == "advmod":
        adverb.attach(negator, "flat")


def bind_pivot(clause: Node) -> None:
    """In 没有证据表明… the second verb is said of the first one's object, and denied with it."""
    verb = clause.head
    if verb is None or clause.relation != "conj" or verb.form[-1] not in "有无":
        return
    is_apart = clause.dependent("punct", "nsubj", "cc", "mark")
    if verb.dependent("obj") and not is_apart:
        clause.settle("xcomp")


def raise_share(share: Node) -> None:
    """In 三成受访的年轻人 the share is of the young, not of the modifier that stands next to it."""
    modifier = share.head
    if modifier is None or share.relation != "nummod" or not _SHARE.search(share.form):
        return
    if modifier.head and modifier.relation in ("nmod", "acl:relcl", "amod"):
        share.move(modifier.head)


def add_degree(word: Node) -> None:
    if word.form.startswith("最") and word.form != "最近" and word.upos in ("ADJ", "ADV"):
        word.features["Degree"] = "Sup"


def bind_potential(result: Node) -> None:
    """收不到 and 打不开 are single predicates, whatever the parser made of their last part."""
    verb = result.head
    if verb is None or result.index != verb.index + 2 or result.form not in _RESULTS:
        return
    if any(
        n.index == verb.index + 1 and n.form in "不得" for n in (*verb.children, *result.children)
    ):
        verb.adopt(result.children)
        result.settle("compound:prt")


def bind_adjective(adjective: Node) -> None:
    """With no comma before it, the 异常 of 未见异常 is what is seen, and no further clause."""
    verb = adjective.head
    if (
        verb is None
        or adjective.relation != "conj"
        or (verb.upos, adjective.upos) != ("VERB", "ADJ")
    ):
        return
    reach = adjective.subtree()
    is_apart = any(node.upos in ("PUNCT", "CCONJ", "SCONJ") for node in reach)
    if min(node.index for node in reach) == verb.index + 1 and not is_apart:
        adjective.settle("xcomp")


def raise_only(only: Node) -> None:
    """In 只有持票的旅客 it is the passengers who are singled out."""
    modifier = only.head
    if (
        only.form not in ("只有", "凡", "凡是")
        or only.children
        or not modifier
        or not modifier.head
    ):
        return
    if modifier.relation in ("acl:relcl", "acl", "amod", "nmod"):
        only.attach(modifier.head, "advmod")


def lower_threshold(amount: Node) -> None:
    """十二岁以下 picks out the 儿童 that follow it."""
    bound = next((n for n in amount.dependents("case") if n.form in ("以上", "以下")), None)
    if bound and amount.head and amount.relation == "obl":
        following = (n for n in amount.head.children if n.index == bound.index + 1)
        if noun := next((n for n in following if n.upos == "NOUN"), None):
            amount.attach(noun, "nmod")


def lower_condition(first: Node) -> None:
    """A clause that opens with 如果 or 未经 is a condition, though it be parsed as the root."""
    main = next((n for n in first.dependents("conj") if n.dependent("nsubj")), None)
    if first.head or main is None:
        return
    opener = min(first.subtree(), key=attrgetter("index"))
    if opener.form in _CONDITIONS and opener is not first:
        own = [n for n in first.children if n.index < main.index]
        first.promote(main, "advcl")
        first.adopt(own)
        if not opener.children:
            opener.attach(first, "mark")


def mark_legal_condition(particle: Node) -> None:
    """The 的 of 逾期付款的，… is short for 的话."""
    clause = particle.head
    if particle.form != "的" or clause is None or clause.relation != "advcl":
        return
    if all(node.index <= particle.index or node.upos == "PUNCT" for node in clause.subtree()):
        particle.lemma = "的话"
        particle.settle("mark")


REWRITES = (
    add_pronoun_type,
    lower_demonstrative,
    join_suffix,
    join_prefix,
    join_institution,
    join_title,
    join_echo,
    bind_particle,
    bind_modal,
    free_attributive,
    place_prepositional,
    bind_correlative,
    bind_extent,
    mark_tag,
    bind_hardly,
    bind_not_yet,
    bind_no_longer,
    bind_pivot,
    raise_share,
    add_degree,
    bind_potential,
    bind_adjective,
    raise_only,
    lower_threshold,
    lower_condition,
    mark_legal_condition,
)
