"""Takes the place of the kernel's file of this name, so that the tables can note which entries were used."""

from typing import Final

TRACING: Final = True
