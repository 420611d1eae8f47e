"""Text to and from the system's clipboard, which may refuse."""

import pygame

REFUSED = "The clipboard refused it. Try again."


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
