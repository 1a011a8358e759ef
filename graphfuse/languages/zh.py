"""Chinese. Word lists are in Simplified characters, and so are the lemmas of either script."""

import re
from collections.abc import Mapping
from itertools import product
from typing import ClassVar

from graphfuse.languages.base import Language, words
from graphfuse.languages.classes import WordClass
from graphfuse.languages.closed_words import NEGATORS
from graphfuse.languages.order import ClauseOrder, Unit
from graphfuse.languages.zh_trees import REWRITES
from graphfuse.scripts import simplified
from graphfuse.syntax.nodes import freeze, thaw
from graphfuse.syntax.sentence import Sentence, Token

_DIGITS = "一二三四五六七八九"
_TENS = ("", "十", *(f"{digit}十" for digit in _DIGITS[1:]))
_BELOW_HUNDRED = {
    (tens + ones or "零"): value
    for value, (tens, ones) in enumerate(product(_TENS, ("", *_DIGITS)))
} | {"两": 2}
_POWERS = {"百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}

#: A negator within a token, which segmenters cut in many ways: 并没有, 尚无, 未必, 找不到, 千万别.
_NEGATOR = re.compile(r"[不没未无非勿甭毋]|(?:^|[请可万也就都先还])[别莫](?![的人处样])")
#: Words in which the character has lost that meaning, or is there twice.
_NOT_NEGATIVE = re.compile(
    r"不得不|不能不|无不|非常|除非|无非|未来|[无不]论|无[数疑比线锡]|[淹沉埋出吞]没|没收|[南东西北中]非|非洲"
    r"|不[仅但只光单断停管过然久少错时禁同幸料]|差不多|了不起"
)
#: Longer words are idioms, which tell how a thing is done and do not deny it: 毫不犹豫.
_LONGEST_NEGATION = 3
#: A modifier that starts so says that its noun is not the real thing: 假冒, 伪造, 疑似.
_FEIGNED = ("假", "伪", "仿", "疑", "拟")


class Chinese(Language):
    code = "zh"
    spaced = False
    has_articles = False
    nouns_come_last = True
    has_serial_verbs = True
    governs_only_objects = True
    marks_degree = False
    shares_function_words = False
    compression_mode = "skeleton"
    shortens_names = False

    closes_compounds = True
    has_topic_chains = True
    occurrence_verbs = words("发生 出现 迎来 遭遇")
    others = words("另 另一 另外 其他 其它 其余 别的")

    semicolon = "；"
    full_stop = "。"
    comma = "，"
    list_comma = "、"
    conjunction = "和"
    clause_joiner = ("，",)
    predicate_joiner = ("，",)

    stop_words = words("""
        的 地 得 了 着 过 是 在 和 与 及 或 也 都 就 而 但 并 又 还 很 把 被 对 从 向 为 以 于 之
        其 这 那 个 一 有 不 我 你 他 她 它 我们 你们 他们 她们 它们 等 中 上 下 吗 呢 吧 啊
    """)
    pronouns: ClassVar[Mapping[str, str]] = {
        "他": "person", "她": "person", "它": "thing",
        "牠": "thing", "他们": "plural", "她们": "plural", "它们": "plural", "牠们": "plural",
    }  # fmt: skip
    additive_conjunctions = words("和 与 及 以及 跟 并 并且 而且")
    disjunctions = words("或 或者 还是")
    negations = NEGATORS["zh"] | words("莫 难以 禁用 慎用 忌用")
    modals = words("""
        会 能 能够 可 可以 可能 要 应 应该 应当 必须 将 想 愿意 不能 不会 无法 只能 难以 不得不
        有望 须 有权
    """)
    futures = words("将")
    permissions = words("可 可以 有权")
    hedges = words("涉嫌 有望 据称 据说 据传 前 副 准 代 难 少 起初 原本 本来 一度 表面")
    denials = words("制止 排除 解除")
    plain_words = words("""
        共 后 常 复 皆 均 各 颇 再次 再度 相继 陆续 终于 大力 大大 顺利 依法 累计 需要 主要
        尤其 尤其是 有点 有点儿 非常 十分
    """)
    universals = words("所有 每 每个 任何 一切 全部 凡 凡是 只有 只 仅 仅仅")
    quantifiers = words("很多 许多 不少 大多数 多数 大部分 多")
    partitives = words("部分 少数 个别 某些 有些")
    thresholds = words("以上 以下 超过 大于 小于 高于 低于 不足 不满 未满 满")
    rate_words = words("每 每天 每日 每周 每月 每年 每次 每人 每小时")
    deadline_markers = words("内 之内 以内 前 之前")
    condition_markers = words("如果 若 假如 要是 只要 除非 一旦 倘若 如 的话 未经")
    occasion_markers = words("时")
    factive_markers = words("因为 由于 虽然 尽管 所以 因此")
    attribution_markers = words("据 根据 据说 据称 据悉 据传 据报道 据了解")
    reporting_verbs = words("说 表示 称 报道 指出 宣布 介绍 透露 显示 告诉")
    comparison_markers = words("比 较")
    degree_words = words("更 最 较 太 过于")
    discourse_words = words("但是 然而 不过 此外 另外 同时 因此 所以 也 还 却 而且 而")
    predicate_adverbs = words("尚 已 已经 曾 曾经 将 将要 即将 正 正在 在 刚 刚刚 仍 仍然 是否")
    consequence_adverbs = words("就 才 便 则")
    adverbial_markers = words("""
        在 于 从 自 自从 当 到 至 为 为了 因 因为 由于 随着 通过 经 经过 按 按照 依 依照 依据 凭 除
        除了 关于 对于 至于 作为 用 沿 沿着 上 下 中 里 内 外 前 后 时 间 来 之前 之后 以后 以来
        期间 得
    """)
    light_verbs = words("为 作为 进行 加以 感 感到")
    having_verbs = words("有 具有")
    collective_words = words("之间 间")
    relational_nouns = words("""
        之一 部分 方面 附近 周围 东部 南部 西部 北部 中部 境内 一带 时候 期间 同时 同期 倍
        可能 原因 信息 条件 剂量 浓度 大使
    """)
    once_only_verbs = words("出生 生于 去世 逝世 成立 坠毁 发生")
    opposites = words("上涨_下跌 上升_下降 增加_减少 赢_输 接受_拒绝 支持_反对 承认_否认 成功_失败")
    cause_markers = words("因 因为 由于")
    implied_cause_markers = words("为 为了 随着")
    opposed_markers = words("从 自 前 后 之前 之后")
    free_markers = words("在 于 以 从 用 凭")
    locating_markers = words("在 于")
    weekdays = words(
        "星期一 星期二 星期三 星期四 星期五 星期六 星期日 周一 周二 周三 周四 周五 周六 周日"
    )
    time_words = words("今天 昨天 明天 今年 去年 明年 近日")
    numerals: ClassVar[Mapping[str, int]] = {
        **_BELOW_HUNDRED, **_POWERS,
        **{count + power: _BELOW_HUNDRED[count] * _POWERS[power]
           for count in (*_DIGITS, "两", "十") for power in _POWERS},
    }  # fmt: skip
    question_words: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(words("何时 时候 哪年 哪一年 哪天 哪一天 几点 几月"), "time"),
        **dict.fromkeys(words("哪里 哪儿 何地 何处 什么地方"), "place"),
        "谁": "PERSON", "什么": "obj", "为什么": "advcl", "为何": "advcl", "多少": "nummod",
    }  # fmt: skip

    concord: ClassVar[Mapping[str, tuple[str, ...]]] = {"nummod": ("Determiner",)}

    ranks_before: ClassVar[Mapping[str, float]] = {
        "cc": -20, "mark": -19, "advcl": -18, "other": -17, "nsubj": -15, "csubj": -15,
        "time": -14, "advmod": -12, "negation": -11, "aux": -11, "obl": -10, "cop": -8,
        "case": -7, "acl": -6.5, "nmod": -6, "det": -5, "nummod": -4, "amod": -2, "compound": -1,
    }  # fmt: skip
    ranks_after: ClassVar[Mapping[str, float]] = {
        "flat": 0, "compound": 0.5, "aux": 1, "iobj": 2, "obj": 3, "other": 4, "xcomp": 5,
        "ccomp": 6, "case": 7, "mark": 8, "conj": 11, "parataxis": 12, "discourse": 13,
    }  # fmt: skip

    def regularize(self, sentence: Sentence) -> Sentence:
        nodes = thaw(sentence)
        for node in nodes:
            node.form, node.lemma = simplified(node.form), simplified(node.lemma)
        for rewrite in REWRITES:
            for node in nodes:
                rewrite(node)
        for node, token in zip(nodes, sentence.tokens, strict=True):
            node.form = token.form
        return freeze(sentence.text, nodes)

    def one_script(self, word: str) -> str:
        return simplified(word)

    def classes(self, word: str, upos: str) -> frozenset[WordClass]:
        if upos not in {"NOUN", "PROPN"} and simplified(word).startswith(_FEIGNED):
            return frozenset({WordClass.HEDGE})
        # Segmenters leave an adverb of degree on a short adjective: 很快, 極高.
        return super().classes(word, upos) or super().classes(word.lstrip("很最更极極较較"), upos)

    def is_negation(self, token: Token) -> bool:
        word = simplified(token.form)
        if word in self.negations:
            return True
        if token.upos in {"NOUN", "PROPN", "NUM"} and token.main_relation not in {"advmod", "aux"}:
            return super().is_negation(token)
        is_short = len(word.removesuffix("有")) <= _LONGEST_NEGATION or _NEGATOR.match(word[-1])
        return bool(is_short) and self.has_negative_part(word)

    def has_negative_part(self, word: str) -> bool:
        return bool(_NEGATOR.search(_NOT_NEGATIVE.sub("〇", simplified(word))))

    def rank(self, unit: Unit, order: ClauseOrder | None) -> float:
        # Only one phrase can follow a verb, so one that is added goes before: 于1881年出生于绍兴.
        if unit.relation == "obl" and unit.before_head is False:
            return self.ranks_before["obl"]
        return super().rank(unit, order)

    def shows_number(self, verb: Token) -> bool:
        return False
