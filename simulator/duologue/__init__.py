"""Find out how an AI companion treats vulnerable people, before a real person does.

`__init__.pyi` lists the public API. Names load on first use, so that the command starts fast.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
