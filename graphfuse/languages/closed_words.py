"""The small classes of words that parsing needs, before there is a tree for a profile to read."""

from graphfuse.syntax.wordlists import word_set

#: The words that get `Polarity=Neg`. A profile's `negations` add those that deny in other ways.
NEGATORS = {
    "en": word_set("not never no neither nor"),
    "de": word_set("nicht nie niemals keineswegs keinesfalls nirgends weder"),
    "zh": word_set("不 没 没有 未 别 无 非 勿"),
}
#: What the Chinese segmenter takes for one word, though it is a negator with an adverb or a verb.
ZH_NEGATED = word_set("""
    不再 并不 并未 并非 从不 从未 尚未 绝不 不曾 未曾
    不是 不能 不会 不要 不可 不得 无法 未能 不必 不用 不该
""")

ZH_DEGREE_ADVERBS = word_set("很 真")
ZH_SUBJECT_AND_COPULA = word_set("这是 那是")
ZH_MODALS = word_set("应当 应该 应 须 需 可")
ZH_PREPOSITIONS = frozenset("于向在按由从")
#: What stands before a classifier.
ZH_COUNTERS = tuple("一二两三四五六七八九十百千几这那每")
ZH_CLASSIFIERS = frozenset("个本只条张件位名辆座家种次杯块棵首部把双头匹朵项场份所架艘台颗篇款批套")
#: What else shows that the number before it counts.
ZH_UNITS = frozenset("年月日号岁万亿元人支")
