"""Compiles the computer players' kernel while the game is installed, with a compiler fetched for it if need be."""

import os
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.append(str(Path(__file__).parent))  # hatch loads this file alone

from c_compiler import ZIG, wants_zig
from compile_kernel import CannotCompile, compile_kernel


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [ZIG] if wants_zig() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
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
