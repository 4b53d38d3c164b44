"""The moments of which tools/strips.py makes strips. Each module here has `SCENES`."""
