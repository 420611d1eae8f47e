"""Compiles the computer players' kernel while the game is installed. Without a C compiler it stays interpreted."""

import os
import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if os.environ.get("SPADES_COMPILE") == "0":
            return
        compiler = runpy.run_path(str(Path(self.root, "build", "compile_kernel.py")))
        try:
            modules = compiler["compile_kernel"]()
        except (compiler["CannotCompile"], OSError) as error:
            self.app.display_info("The computer players will run interpreted: " + str(error).rpartition("\n")[2])
            return
        if version != "editable":  # which uses them where they lie
            build_data["force_include"] |= {str(each): each.relative_to(self.root).as_posix() for each in modules}
            build_data["pure_python"], build_data["infer_tag"] = False, True
