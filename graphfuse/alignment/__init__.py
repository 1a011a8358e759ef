"""Decide which words of different sentences become one node."""

from graphfuse.alignment.by_context import align_by_context
from graphfuse.alignment.by_lemma import align_by_lemma
from graphfuse.alignment.result import Alignment

__all__ = ["Alignment", "align_by_context", "align_by_lemma"]
