"""Pretrained networks that measure words and claims. They never write a word."""

from graphfuse.encoders.encoder import Encoder
from graphfuse.encoders.entailment import Entailment, Verdict
from graphfuse.encoders.files import ENGLISH, ENTAILMENT, MULTILINGUAL, locate_model
from graphfuse.encoders.loading import DEFAULT_ENCODERS, get_encoder, get_entailment

__all__ = [
    "DEFAULT_ENCODERS",
    "ENGLISH",
    "ENTAILMENT",
    "MULTILINGUAL",
    "Encoder",
    "Entailment",
    "Verdict",
    "get_encoder",
    "get_entailment",
    "locate_model",
]
