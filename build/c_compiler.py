"""Whether this machine can compile the kernel, or must fetch Zig's compiler for it.

This is asked before anything is installed, so it uses the standard library alone.
"""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path


def _has_microsofts() -> bool:
    finder = Path(os.environ.get("PROGRAMFILES(X86)", "C:/"), "Microsoft Visual Studio/Installer/vswhere.exe")
    tools = "Microsoft.VisualStudio.Component.VC.Tools." + ("ARM64" if "arm" in sysconfig.get_platform() else "x86.x64")
    question = [str(finder), "-prerelease", "-products", "*", "-requires", tools, "-property", "installationPath"]
    return finder.exists() and bool(subprocess.run(question, capture_output=True).stdout.strip())


def has_compiler() -> bool:
    """The one that setuptools would use."""
    if os.name == "nt":
        return _has_microsofts()
    found = shutil.which(shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0])
    if sys.platform == "darwin" and found and found.startswith("/usr/bin/"):
        # Without Xcode's tools those are stubs, which open a dialog.
        return subprocess.run(["/usr/bin/xcode-select", "--print-path"], capture_output=True).returncode == 0
    return found is not None


def has_headers() -> bool:
    """Some Linux systems keep Python's C headers in a package of their own."""
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def wants_zig() -> bool:
    return os.environ.get("SPADES_COMPILE") != "0" and has_headers() and not has_compiler()
