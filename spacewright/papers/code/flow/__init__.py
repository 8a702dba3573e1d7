"""An abstract interpreter for Python: it follows the values that are known to find what runs.

A value that is not known is UNKNOWN, and both branches of a test on it run. The modules call one
another as the grammar does, so they import each other as modules and not by name.
"""
