"""Tests of whether regions fit the data better than random ones do, which borders are real, and which plan is best.

`judge.py` is the way in, and docs/verdicts.md explains the methods.
"""
