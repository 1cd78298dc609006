"""A client that was written from a release's OpenAPI documents still works."""

from copy import deepcopy

import pytest

from tests.contract import documents
from tests.contract.breaking import breaks
from tests.upgrade.conftest import Stored
from tests.upgrade.on_purpose import CORRECTED_IN_DOCUMENTS


@pytest.mark.parametrize("api", documents.ROOTS)
def test_nothing_breaks_a_client_of_the_released_document(stored: Stored, api: str) -> None:
    assert set(breaks(stored.documents[api], documents.read(api))) - CORRECTED_IN_DOCUMENTS == set()


def test_taking_away_what_the_release_had_is_noticed(stored: Stored) -> None:
    spoiled = deepcopy(documents.read("guest"))
    del spoiled["paths"]["/me"]
    del spoiled["components"]["schemas"]["Order"]["properties"]["total"]
    spoiled["components"]["schemas"]["LoginRequest"]["required"].append("consent_version")
    assert set(breaks(stored.documents["guest"], spoiled)) >= {
        "GET /me is gone",
        "GET /orders 2XX[].total is gone",
        "POST /rpc/login body.consent_version is required",
    }
