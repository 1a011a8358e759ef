"""Run the examples on pages of the manual: `python pages.py PAGE.md...`.

A page runs from top to bottom, in one namespace and an empty folder. What a block does depends on
its fence:

    python              it is executed
    pycon               it is a doctest
    console             each `$` command runs in a shell, and what is shown below it is compared
    any title="a.py"    it is written to that file
    anything else       it is left alone

Shown output may differ in white space, and may leave things out with `...`. This file needs only
the standard library and graphfuse, so that it can check an installed wheel. As a program it starts
every command in a shell; the tests spare a plain `graphfuse` command the start of a process.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
import tempfile
import textwrap
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from graphfuse.cli import main

FENCE = re.compile(r"^( *)```(?P<info>.*)\n(?P<code>(?:.*\n)*?)\1```$", re.MULTILINE)
COMMAND = re.compile(r"^\$ (?P<command>(?:.*\\\n)*.*)\n(?P<shown>(?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
# Words and quoted text, with no pipe, redirection, variable or pattern for a shell to work on.
PLAIN_COMMAND = re.compile(r"""graphfuse(?:[\w ,.:=/-]|\\\n|"[^"$`\\]*"|'[^']*')*""")


class ExampleError(Exception):
    """An example does not do what its page shows."""


def run_page(page, run):
    text = page.read_text(encoding="utf-8")
    namespace = {"__name__": "__main__"}
    with empty_folder():
        for block in FENCE.finditer(text):
            line = text.count("\n", 0, block.start("code"))
            run_block(block["info"], textwrap.dedent(block["code"]), namespace, page, line, run)


@contextmanager
def empty_folder():
    """A working folder whose modules can be imported, and are forgotten with it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        mock.patch("sys.path", [folder, *sys.path]),
    ):
        try:
            yield
        finally:
            for path in Path(folder).glob("*.py"):
                sys.modules.pop(path.stem, None)


def run_block(info, code, namespace, page, line, run):
    if title := re.search(r'title="(.+?)"', info):
        path = Path(title[1])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, encoding="utf-8")
    elif info == "python":
        exec(compile("\n" * line + code, str(page), "exec"), namespace)
    elif info == "pycon":
        test = doctest.DocTestParser().get_doctest(code, namespace, page.name, str(page), line)
        if doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed:
            raise ExampleError(f"{page}, line {line}: the example printed something else")
        namespace.update(test.globs)
    elif info == "console":
        for example in COMMAND.finditer(code):
            check_command(run(example["command"]), example["shown"], f"{page}, line {line}")


def in_shell(command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


def in_process(command):
    """As `in_shell`, but a plain `graphfuse` command runs here, where the parsers are loaded."""
    if not PLAIN_COMMAND.fullmatch(command):
        return in_shell(command)
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as out,
        tempfile.TemporaryFile("w+", encoding="utf-8") as err,
        Path(os.devnull).open(encoding="utf-8") as nothing,
    ):
        code = 0
        with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", nothing):
            try:
                main(shlex.split(command.replace("\\\n", ""))[1:])
            except SystemExit as stop:
                code = stop.code
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(command, code, out.read(), err.read())


def check_command(done, shown, place):
    # A page shows the results alone, or with the messages above or below them.
    outputs = (done.stdout, done.stderr + done.stdout, done.stdout + done.stderr)
    as_shown = any(doctest.OutputChecker().check_output(shown, got, FLAGS) for got in outputs)
    if (shown.strip() and not as_shown) or (done.returncode and "error" not in shown.lower()):
        raise ExampleError(
            f"{place}: `{done.args}` exited with {done.returncode}\n"
            f"--- shown\n{shown}--- printed\n{done.stdout}--- on standard error\n{done.stderr}"
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        run_page(Path(name).resolve(), in_shell)
