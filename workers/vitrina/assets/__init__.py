"""SQL and server configuration: links to the top of a checkout, copies in a wheel."""

from pathlib import Path

ASSETS = Path(__file__).parent
