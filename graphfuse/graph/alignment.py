"""The released home of the aligners, which live in `graphfuse.alignment`."""

from graphfuse.alignment import Alignment, align_by_context, align_by_lemma

__all__ = ["Alignment", "align_by_context", "align_by_lemma"]
