"""What drawing raises and warns of."""


class DrawError(ValueError):
    """The graph, view or file name cannot be used. The message names the remedy."""


class MissingFontWarning(UserWarning):
    """No installed font has some of the characters of a figure."""
