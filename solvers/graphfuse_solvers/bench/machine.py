"""The hardware and software that a benchmark ran on."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

import psutil


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    system = f"{platform.system()} {platform.machine()}"
    return f"{_processor()}, {psutil.cpu_count()} logical cores, {memory:.0f} GiB, {system}"


def software() -> str:
    packages = (f"{name} {version(name)}" for name in ("graphfuse", "pyomo", "numpy"))
    return ", ".join([f"Python {platform.python_version()}", *packages])


def _processor() -> str:
    # On Linux, platform.processor() gives no more than the architecture.
    table = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", table.read_text()) if table.exists() else None
    return " ".join((named[1] if named else platform.processor() or platform.machine()).split())
