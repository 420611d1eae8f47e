"""The stack of scenes, and the narrow ways in which a scene reaches beyond itself."""
