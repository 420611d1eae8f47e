"""Benchmarks, each run from the top of the checkout as `python -m build.bench.NAME`."""
