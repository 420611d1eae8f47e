"""Fits an install to this machine: compiles the computer players' kernel, and adds speech if it can be had."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import sys_tags

sys.path.append(str(Path(__file__).parent))  # hatch loads this file alone

from c_compiler import wants_zig
from compile_kernel import CannotCompile, compile_kernel

# The systems for which each extra has a wheel. Asking for it anywhere else would fail the whole install.
_WHEELS = {
    "speech": r"cp\d+-(abi3|cp314t)-(win_\w+|macosx_11_0_\w+|(manylinux_2_34|musllinux_1_2)_(x86_64|aarch64))",
    "zig": r"py3-none-(win\w+|macosx_13_0_\w+|(manylinux_2_17|musllinux_1_1)_\w+)",
}


def has_wheel(extra: str) -> bool:
    return any(re.fullmatch(_WHEELS[extra], str(tag)) for tag in sys_tags())


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def _if_available(self, extra: str) -> list[str]:
        return list(self.metadata.core.optional_dependencies[extra]) if has_wheel(extra) else []

    def dependencies(self) -> list[str]:
        return self._if_available("zig") if wants_zig() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data["dependencies"] += self._if_available("speech")
        if os.environ.get("SPADES_COMPILE") == "0":
            return
        try:
            modules = compile_kernel()
        except (CannotCompile, OSError) as error:
            self.app.display_info("The computer players will run interpreted: " + str(error).rpartition("\n")[2])
            return
        if version != "editable":  # which uses them where they lie
            build_data["force_include"] |= {str(each): each.relative_to(self.root).as_posix() for each in modules}
            build_data["pure_python"], build_data["infer_tag"] = False, True
