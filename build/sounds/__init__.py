"""The sounds, synthesised from noise and sine waves."""
