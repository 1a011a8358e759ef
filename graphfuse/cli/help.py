"""A command's help, with the options that commands share under headings."""

from collections import defaultdict
from typing import Any

from typer.core import TyperCommand

_SECTIONS = {
    "Language and content": "lang parser mode query person similarity weights statistics",
    "Length and words": "max_words min_words max_chars max_sentences rate closest keep drop",
    "Rules": "without plugin settings",
    "Input": "input input_format columns id graph",
    "Output": "format output resume n_best show draw view",
    "Workers": "jobs scheduler",
    "Solver": "solver formulation time_limit gap threads seed solver_options",
    "Baselines": "method transducer",
    "Limits": "max_sentence_words max_group_sentences max_line_bytes",
}
_SECTION_OF = {name: title for title, names in _SECTIONS.items() for name in names.split()}
_ONE_GLANCE = 15  # So few options need no headings.


class SectionedCommand(TyperCommand):
    # Typer's versions differ in where the types of the context and the formatter live.
    def format_options(self, ctx: Any, formatter: Any) -> None:
        parameters = self.get_params(ctx)
        headings = _SECTION_OF if len(parameters) > _ONE_GLANCE else {}
        rows = defaultdict(list)
        for parameter in parameters:
            if not (record := parameter.get_help_record(ctx)):
                continue
            if parameter.param_type_name == "argument":
                rows["Arguments"].append((parameter.metavar or record[0], record[1]))
            else:
                rows[headings.get(parameter.name or "", "Options")].append(record)
        for title in filter(rows.__contains__, ["Arguments", "Options", *_SECTIONS]):
            with formatter.section(title):
                formatter.write_dl(rows[title])
