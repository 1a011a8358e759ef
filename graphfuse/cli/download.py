"""`graphfuse download`: fetch pretrained models ahead of their first use."""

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
    encoder: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Another encoder, or the entailment model, to fetch."),
    ] = None,
) -> None:
    """Fetch parsers and encoders for use offline: by default those for en, de and zh.

    Prints the folder of each model. One that is installed or cached is not fetched again.
    """
    from graphfuse.encoders import DEFAULT_ENCODERS, locate_model
    from graphfuse.syntax.pipelines import DEFAULT_MODELS, default_model, locate_pipeline

    codes = [*(languages or ()), *(lang or ())]
    if not (codes or parser or encoder):
        codes = list(DEFAULT_MODELS)
    for name in [*map(default_model, codes), *(parser or ())]:
        print(locate_pipeline(name))
    usual = [DEFAULT_ENCODERS[code] for code in codes if code in DEFAULT_ENCODERS]
    for name in [*usual, *(encoder or ())]:
        print(locate_model(name))
