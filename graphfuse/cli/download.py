"""`graphfuse download`: fetch parser models ahead of their first use."""

from typing import Annotated

from typer import Argument, Option


def download(
    languages: Annotated[
        list[str] | None,
        Argument(metavar="CODE", help="Languages, as with --lang.", show_default=False),
    ] = None,
    lang: Annotated[
        list[str] | None, Option(metavar="CODE", help="A language whose model to fetch.")
    ] = None,
    parser: Annotated[
        list[str] | None, Option(metavar="NAME", help="Another spaCy model to fetch.")
    ] = None,
) -> None:
    """Fetch parser models for use offline: by default those for en, de and zh.

    Prints the folder of each model. One that is installed or cached is not fetched again.
    """
    from graphfuse.syntax.pipelines import DEFAULT_MODELS, default_model, locate_pipeline

    codes = [*(languages or ()), *(lang or ())]
    names = [*map(default_model, codes), *(parser or ())]
    for name in names or DEFAULT_MODELS.values():
        print(locate_pipeline(name))
