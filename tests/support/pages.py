"""Run the examples on pages of the manual: `python pages.py PAGE.md...`.

A page runs from top to bottom, in one namespace and an empty folder. What a block does depends on
its fence:

    python              it is executed
    pycon               it is a doctest
    console             each `$` command runs in a shell, and what is shown below it is compared
    any title="a.py"    it is written to that file
    anything else       it is left alone

Shown output may differ in white space, and may leave things out with `...`. This file needs only
the standard library, so that it can check an installed wheel.
"""

import doctest
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from contextlib import chdir
from pathlib import Path

FENCE = re.compile(r"^( *)```(?P<info>.*)\n(?P<code>(?:.*\n)*?)\1```$", re.MULTILINE)
COMMAND = re.compile(r"^\$ (?P<command>(?:.*\\\n)*.*)\n(?P<shown>(?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_page(page):
    text = page.read_text(encoding="utf-8")
    namespace = {"__name__": "__main__"}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        sys.path.insert(0, folder)
        for block in FENCE.finditer(text):
            line = text.count("\n", 0, block.start("code"))
            run_block(block["info"], textwrap.dedent(block["code"]), namespace, page, line)


def run_block(info, code, namespace, page, line):
    if title := re.search(r'title="(.+?)"', info):
        path = Path(title[1])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, encoding="utf-8")
    elif info == "python":
        exec(compile("\n" * line + code, str(page), "exec"), namespace)
    elif info == "pycon":
        test = doctest.DocTestParser().get_doctest(code, namespace, page.name, str(page), line)
        if doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed:
            sys.exit(f"{page}, line {line}: the example printed something else")
        namespace.update(test.globs)
    elif info == "console":
        for example in COMMAND.finditer(code):
            run_command(example["command"], example["shown"], f"{page}, line {line}")


def run_command(command, shown, place):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    # A page shows the results alone, or with the messages above or below them.
    outputs = (done.stdout, done.stderr + done.stdout, done.stdout + done.stderr)
    as_shown = any(doctest.OutputChecker().check_output(shown, got, FLAGS) for got in outputs)
    if (shown.strip() and not as_shown) or (done.returncode and "error" not in shown.lower()):
        sys.exit(
            f"{place}: `{command}` exited with {done.returncode}\n"
            f"--- shown\n{shown}--- printed\n{done.stdout}--- on standard error\n{done.stderr}"
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        run_page(Path(name).resolve())
