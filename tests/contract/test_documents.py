"""The documents are valid and whole, and the check of replies against them can fail."""

import httpx2
import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.contract import documents, replies

each_api = pytest.mark.parametrize("api", documents.ROOTS)


def bodies(document):
    for section in ("paths", "webhooks"):
        for label, operation in documents.operations(document, section).items():
            for part in [operation.get("requestBody", {}), *operation["responses"].values()]:
                for content in documents.resolve(document, part).get("content", {}).values():
                    yield label, content


@each_api
def test_it_is_openapi_3_1(api):
    OpenAPIV31SpecValidator(documents.read(api)).validate()


@each_api
def test_every_call_and_argument_is_described(api):
    document = documents.read(api)
    calls = documents.operations(document)
    assert [label for label in calls if not calls[label]] == [], "add it to api_service.call"
    schemas = document["components"]["schemas"]
    fields = {
        f"{name}.{field}": schema
        for name in schemas
        for field, schema in schemas[name].get("properties", {}).items()
    } | {
        f"{label} {parameter['name']}": parameter.get("schema", {})
        for label in calls
        for parameter in calls[label].get("parameters", ())
    }
    untyped = [
        name
        for name, schema in fields.items()
        if not all(one.get("type") for one in documents.alternatives(document, schema))
    ]
    assert untyped == [], "add it to api_service.arguments"


@each_api
def test_every_body_has_an_example_that_fits_it(api):
    found = {
        (label, fault)
        for label, content in bodies(documents.read(api))
        for fault in replies.faults(api, content["schema"], content["example"])
    }
    assert found == set()


def example_menu():
    response = documents.read("storefront")["paths"]["/menu"]["get"]["responses"]["2XX"]
    return httpx2.Response(200, json=response["content"]["application/json"]["example"]).json()


def answer(path, body, status=200):
    request = httpx2.Request("GET", f"http://127.0.0.1/api/v1/{path}")
    replies.check(httpx2.Response(status, json=body, request=request))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda variant: variant.update(cost=1), "'cost' was unexpected"),
        (lambda variant: variant["weight"].update(net=1), "'net' was unexpected"),
        (lambda variant: variant.pop("price"), '"price" is a required'),
        (lambda variant: variant.update(price=None), "price: null is not"),
        (lambda variant: variant.update(price=1.5), "price: 1.5 is not"),
    ],
)
def test_a_reply_that_strays_from_its_schema_fails(spoil, complaint):
    menu = example_menu()
    answer("menu", menu)
    spoil(menu["products"][0]["variants"][0])
    with pytest.raises(AssertionError, match=complaint):
        answer("menu", menu)


def test_a_reply_from_an_undocumented_call_fails():
    with pytest.raises(AssertionError, match="no such call"):
        answer("reviews", [])


@pytest.mark.parametrize(("path", "status"), [("menu", 404), ("product", 409)])
def test_an_error_that_its_call_does_not_list_fails(path, status):
    error = {"code": "UNKNOWN_PRODUCT", "message": "No.", "field": None}
    answer("product", error, 404)
    with pytest.raises(AssertionError, match="not listed"):
        answer(path, error, status)
