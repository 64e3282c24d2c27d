"""Chess and a car race, in Korean and English. The library is `hanpan.chess` and `hanpan.race`."""

__all__ = ["__version__"]

__version__ = "0.1.0"
