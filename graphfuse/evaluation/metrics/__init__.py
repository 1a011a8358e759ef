"""The metrics, by the names that users choose them with."""

from graphfuse.evaluation.metrics.base import Metric
from graphfuse.evaluation.metrics.compression import CompressionRate, RelationalF1
from graphfuse.evaluation.metrics.edits import Mper, Mwer, Ter
from graphfuse.evaluation.metrics.ngrams import Bleu, Gtm, Nist, Rouge1, Rouge2, RougeL

METRICS: dict[str, type[Metric]] = {
    "relational": RelationalF1,
    "bleu": Bleu,
    "nist": Nist,
    "gtm": Gtm,
    "mwer": Mwer,
    "mper": Mper,
    "ter": Ter,
    "rouge1": Rouge1,
    "rouge2": Rouge2,
    "rougel": RougeL,
    "rate": CompressionRate,
}
