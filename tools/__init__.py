"""Benchmarks, soaks and generators. Run one with `python -m tools.NAME`."""
