"""All that differs from one system to the next: the window, sound and memory."""
