"""Stands in for the `cython` module where it is not installed, so the core runs as plain Python."""

from contextlib import nullcontext

compiled = False
nogil = nullcontext()
