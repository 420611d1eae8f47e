"""Training compiles the kernel with its own copy of this file, so that ordinary play pays nothing for tracing."""

from typing import Final

TRACING: Final = False
