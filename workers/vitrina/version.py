"""Which Vitrina this is."""

from importlib.metadata import version


def describe() -> str:
    return f"vitrina {version('vitrina')}"
