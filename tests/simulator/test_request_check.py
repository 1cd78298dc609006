"""The check of our requests against iikocloudapi can fail, and covers every method."""

import subprocess
import sys

import pytest

from tests.iiko_requests import request_models, violation
from tests.servers import ROOT
from vitrina.demo.simulators.iiko.gateway import PATHS

# The simulator accepts this request, as iiko would: it ignores a field that it does not know.
MISSPELT = """
from tests.simulator.harness import Caller, simulator

def test_stop_lists():
    with simulator() as control:
        control.add_account("key")
        iiko = Caller(control, "key")
        iiko.http.headers["User-Agent"] = "the product"
        assert iiko.stop_lists(returnSizes=True).status_code == 200
"""


def order(**item):
    whole = {"type": "Compound", "amount": 1, "primaryComponent": {"productId": "id"}} | item
    return {"organizationId": "id", "order": {"phone": "+79123456789", "items": [whole]}}


def test_a_misspelt_field_fails_a_test_that_would_pass(tmp_path):
    (tmp_path / "test_it.py").write_text(MISSPELT)
    options = ["-c", ROOT / "pyproject.toml", "-p", "no:cacheprovider", "-p", "no:schemathesis"]
    command = [sys.executable, "-m", "pytest", *options, tmp_path / "test_it.py"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert "unknown field(s): returnSizes" in run.stdout
    assert "1 passed, 1 error" in run.stdout


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ({"modifiers": []}, "unknown field(s): modifiers"),
        ({"product_size_id": "id"}, "product_size_id"),
        ({"type": "Product"}, "productId"),
        ({"type": "Dish"}, "order.items.0.__unknown__"),
        ({"comment": 5}, "valid string"),
    ],
)
def test_a_fault_deep_in_an_order_is_found(item, expected):
    assert violation("/api/1/deliveries/create", order()) is None
    assert expected in violation("/api/1/deliveries/create", order(**item))


def test_every_simulated_method_has_a_model():
    assert set(request_models()) == set(PATHS)
