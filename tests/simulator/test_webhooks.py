from vitrina.demo.simulators.iiko.webhooks import is_loopback


def register(iiko, url, **settings):
    path = "/api/1/webhooks/update_settings"
    iiko.post(
        path, organizationId=iiko.organization, webHooksUri=url, **settings
    ).raise_for_status()


def test_a_stop_is_announced_with_the_registered_token(control, iiko, receiver):
    url, received = receiver
    register(iiko, url, authToken="t", webHooksFilter={"stopListUpdateFilter": {"updates": True}})
    assert control.webhook(iiko.key, iiko.organization).url == url
    assert control.stop(iiko.key, iiko.organization, "Чизкейк") == "200"
    control.unstop(iiko.key, iiko.organization, "Чизкейк", notify=False)

    [(token, [event])] = received
    assert (token, event["eventType"]) == ("t", "StopListUpdate")
    assert event["organizationId"] == iiko.organization
    assert event["eventInfo"]["terminalGroupsStopListsUpdates"][0]["id"] == iiko.terminal_group
    assert iiko.stop_lists().json()["terminalGroupStopLists"] == []


def test_a_filter_can_leave_stops_out(control, iiko, receiver):
    register(iiko, receiver[0], webHooksFilter={"deliveryOrderFilter": {"errors": True}})
    assert control.stop(iiko.key, iiko.organization, "Чизкейк") == "not subscribed"


def test_another_integration_s_address_is_read_back(control, iiko):
    control.set_webhook(iiko.key, iiko.organization, "https://other.invalid/", "theirs")
    settings = iiko.post("/api/1/webhooks/settings", organizationId=iiko.organization).json()
    assert (settings["webHooksUri"], settings["authToken"]) == ("https://other.invalid/", "theirs")


def test_only_loopback_addresses_get_events():
    assert all(map(is_loopback, ["http://127.0.0.1:1/", "http://localhost/", "http://[::1]/"]))
    assert not any(
        map(is_loopback, ["http://192.0.2.1/", "http://127.0.0.1@a.invalid/", "localhost", ""])
    )
