"""Turn papers and code into a design space, and measure how new a method is.

The names in `__init__.pyi` are the Python API: the same functions that the commands call. Each is
imported on first use, so that `import spacewright` costs nothing.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
