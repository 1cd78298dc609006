"""A pytest plugin that checks every request to a simulated iiko against `iikocloudapi`.

The simulator was written beside our client, so the two may share a mistake. That package's models
are generated from iiko's specification by someone else. A request that does not fit them fails the
test during which it came.
"""

import json
import os
import tempfile
from contextlib import ExitStack
from functools import cache

import pytest
from pydantic import ValidationError

# The User-Agent of a test that calls the simulator itself, and may send wrong requests on purpose.
NOT_THE_PRODUCT = "a-test"
RECORD = pytest.StashKey()


@cache
def request_models():
    # Imported here, as it takes half a second and most tests never call iiko.
    from iikocloudapi import models
    from iikocloudapi._base import IikoModel

    # The only two methods that the package has no model for.
    class MenuList(IikoModel):
        """The method takes no body, so nothing but an empty one fits."""

    class MenuV2(IikoModel):
        """The package leaves this deprecated method out. These are the specification's fields."""

        external_menu_id: str
        organization_ids: list[str]
        price_category_id: str | None = None
        version: int | None = None
        language: str | None = None

    return {
        "/api/v2/access_token": models.GetAccessTokenV2Request,
        "/api/1/organizations": models.GetOrganizationsRequest,
        "/api/1/terminal_groups": models.TerminalGroupsRequest,
        "/api/1/terminal_groups/is_alive": models.TerminalGroupsIsAliveRequest,
        "/api/1/terminal_groups/awake": models.AwakeTerminalGroupsRequest,
        "/api/2/menu": MenuList,
        "/api/2/menu/by_id": MenuV2,
        "/api/menu/v3/by_id": models.MenuRequestV3,
        "/api/1/stop_lists": models.StopListsRequest,
        "/api/1/webhooks/settings": models.GetWebHookSettingsRequest,
        "/api/1/webhooks/update_settings": models.UpdateWebHookSettingsRequest,
        "/api/1/deliveries/order_types": models.OrderTypesRequest,
        "/api/1/payment_types": models.PaymentTypesRequest,
        "/api/1/marketing_sources": models.MarketingSourcesRequest,
        "/api/1/discounts": models.DiscountsRequest,
        "/api/1/cities": models.CitiesRequest,
        "/api/1/streets/by_city": models.StreetsByCityRequest,
        "/api/1/delivery_restrictions": models.GetDeliveryRestrictionsRequest,
        "/api/1/delivery_restrictions/allowed": models.GetAllowedRestrictionsRequest,
        "/api/1/deliveries/create": models.CreateOrderRequest,
        "/api/1/deliveries/by_id": models.OrdersByIdRequest,
        "/api/1/deliveries/cancel": models.CancelOrderRequest,
        "/api/1/commands/status": models.GetCommandStatusRequest,
    }


def violation(path, body):
    """What is wrong with a request, or None."""
    try:
        request_models()[path].model_validate_json(json.dumps(body), strict=True, by_name=False)
    except ValidationError as invalid:
        return f"{path} {json.dumps(body, ensure_ascii=False)}\n{invalid}"
    return None


def new_calls(record):
    """A line that a simulator is still writing is left for the next time."""
    lines = record.readlines()
    if lines and not lines[-1].endswith(b"\n"):
        record.seek(-len(lines.pop()), os.SEEK_CUR)
    return [json.loads(line) for line in dict.fromkeys(lines)]


def pytest_configure(config):
    held = ExitStack()
    config.add_cleanup(held.close)
    record = held.enter_context(tempfile.NamedTemporaryFile(prefix="iiko-requests-"))  # noqa: SIM115
    # Every simulator inherits this, a demo's too.
    held.enter_context(pytest.MonkeyPatch.context()).setenv("IIKO_SIMULATOR_RECORD", record.name)
    config.stash[RECORD] = record


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """After the fixtures have ended, so that the last test answers for their last requests."""
    yield
    calls = [c for c in new_calls(item.config.stash[RECORD]) if c["agent"] != NOT_THE_PRODUCT]
    if found := [text for call in calls if (text := violation(call["path"], call["body"]))]:
        pytest.fail("\n\n".join(["Requests outside iiko's specification:", *found]), pytrace=False)
