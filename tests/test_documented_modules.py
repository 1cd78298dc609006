"""The module paths that released docs name still work."""

import subprocess
import sys
from importlib import import_module


def test_the_simulator_runs_as_a_module():
    usage = subprocess.check_output(
        [sys.executable, "-m", "vitrina.simulator", "--help"], text=True
    )
    assert "Serve a simulated iikoCloud" in usage


def test_its_python_client_is_where_the_docs_say():
    assert callable(import_module("vitrina.simulator.control").Control)
