from uuid import uuid4

import pytest

from tests.simulator.harness import MENUS, V3


def refusal(response):
    return response.status_code, response.json()["error"]


@pytest.mark.parametrize("field", ["apiKey", "appId", "clientSecret"])
def test_a_token_needs_all_three_credentials(iiko, field):
    assert iiko.log_in(**{field: str(uuid4())}).status_code == 401
    assert refusal(iiko.log_in(**{field: None})) == (400, "INVALID_BODY_JSON_FORMAT")


def test_a_missing_or_expired_token_is_refused(control, connect, iiko):
    assert iiko.http.post(MENUS).status_code == 200
    assert iiko.http.post(MENUS, headers={"Authorization": ""}).status_code == 401
    control.expire_tokens(iiko.key)
    assert iiko.post(MENUS).status_code == 401
    assert connect(token_lifetime=0).post(MENUS).status_code == 401


def test_methods_take_only_post(iiko):
    assert iiko.http.get(MENUS).status_code == 405


def test_a_malformed_body_is_refused(iiko):
    responses = [
        iiko.post(V3, externalMenuId=iiko.menu),
        iiko.http.post(V3, content=b"{"),
        iiko.v3(externalMenuId=int(iiko.menu)),
        iiko.v3(organizationId="centre"),
        iiko.v2(organizationIds=[]),
        iiko.stop_lists(returnSize="true"),
    ]
    assert set(map(refusal, responses)) == {(400, "INVALID_BODY_JSON_FORMAT")}


def test_a_key_sees_only_its_own_organizations_and_menus(connect, iiko):
    other = connect().organization
    assert refusal(iiko.v3(organizationId=other)) == (400, "ORGANIZATION_DENIED")
    assert refusal(iiko.v2(externalMenuId="1")) == (400, "EXTERNAL_MENU_DATA_MISSED")


def test_a_key_priced_by_category_must_name_one(connect):
    iiko = connect(price_category=True)
    [category] = iiko.post(MENUS).json()["priceCategories"]
    for method in (iiko.v3, iiko.v2):
        assert refusal(method()) == (400, "EXTERNAL_MENU_DATA_MISSED")
        assert method(priceCategoryId=category["id"]).status_code == 200


def test_an_address_comes_only_when_asked_for(iiko):
    def first(**options):
        return iiko.post("/api/1/organizations", **options).json()["organizations"][0]

    assert "restaurantAddress" not in first()
    assert first(returnAdditionalInfo=True)["restaurantAddress"].startswith("Москва")


def test_a_stopped_size_comes_only_when_asked_for(control, iiko):
    def size(**options):
        [organization] = iiko.stop_lists(**options).json()["terminalGroupStopLists"]
        return organization["items"][0]["items"][0]["sizeId"]

    dish = control.dishes(iiko.key)[0]
    control.stop(iiko.key, iiko.organization, dish.id, size_id=dish.size_id)
    assert size() is None
    assert size(returnSize=True) == dish.size_id is not None


def test_the_revision_moves_when_nothing_else_does(iiko):
    first, second = iiko.v2().json(), iiko.v2().json()
    assert first.pop("revision") < second.pop("revision")
    assert first == second
