"""Stanford Chinese labels."""

from graphfuse.syntax.schemes.scheme import Scheme, words

SAME = "acl advmod amod appos case cc ccomp conj cop dep det discourse mark nmod nmod:tmod nsubj nummod punct xcomp"
RELATIONS = {label: label for label in words(SAME)} | {"advcl:loc": "advcl", "advmod:dvp": "advmod", "advmod:loc": "obl", "advmod:rcomp": "advmod", "amod:ordmod": "nummod", "aux:asp": "aux", "aux:ba": "case", "aux:modal": "aux", "aux:prtmod": "aux", "auxpass": "aux:pass", "compound:nn": "nmod", "compound:vc": "compound", "dobj": "obj", "etc": "acl", "mark:clf": "clf", "name": "flat", "neg": "advmod", "nmod:assmod": "nmod", "nmod:poss": "nmod", "nmod:prep": "obl", "nmod:range": "obl", "nmod:topic": "dislocated", "nsubj:xsubj": "nsubj", "nsubjpass": "nsubj:pass", "parataxis:prnmod": "parataxis", "nmod": "nmod"}
STANFORD_CHINESE = Scheme("zh", RELATIONS, ())
