"""Paging, limits and the OpenAPI documents."""

import re
from dataclasses import replace

import pytest
from openapi_spec_validator import validate

from tests.access import exposed
from tests.access.people import error, unique
from tests.servers import eventually

ROOTS = {"storefront": "/api/v1", "admin": "/api/admin/v1", "franchise": "/api/franchise/v1"}


def test_a_list_gives_its_total_and_never_truncates_silently(sql, admin):
    queue = unique("paging")
    sql(
        """insert into platform.set_aside_message (queue, message, error)
           select %s, '{}', n from generate_series(1, 2005) n""",
        queue,
    )

    def page(headers=None, **query):
        params = {"queue": f"eq.{queue}", **query}
        reply = admin.request("GET", "set_aside_messages", headers, params=params)
        return reply.status_code, reply.headers["Content-Range"], len(reply.json())

    try:
        assert page() == page(limit=5000) == (206, "0-1999/2005", 2000)
        assert page({"Prefer": "count=none"}) == (200, "0-1999/*", 2000)
        assert page(offset=2000) == page({"Range": "2000-"}) == (206, "2000-2004/2005", 5)
        assert page(error="eq.7") == (200, "0-0/1", 1)
        assert page(error="eq.0") == (200, "*/0", 0)
    finally:
        sql("delete from platform.set_aside_message where queue = %s", queue)


def test_a_call_that_returns_rows_gives_its_total_too(sql, admin):
    sql("""create function api_admin.many() returns table (n integer) language sql
           as 'select generate_series(1, 2005)';
           grant execute on function api_admin.many to vitrina_admin;
           notify pgrst, 'reload schema'""")
    try:
        eventually(lambda: admin.post("many").is_success)
        reply = admin.post("many")
        assert (reply.status_code, reply.headers["Content-Range"]) == (206, "0-1999/2005")
    finally:
        sql("drop function api_admin.many")


@pytest.mark.parametrize("api", ROOTS)
def test_each_root_serves_a_valid_openapi_document_of_all_that_it_exposes(sql, anonymous, api):
    document = anonymous.get(f"{ROOTS[api]}/").json()
    validate(document)
    assert document["servers"] == [{"url": ROOTS[api]}]
    documented = {path.split("/")[-1] for path in document["paths"]}
    assert documented == {endpoint.name for endpoint in exposed.endpoints(sql, api)}


@pytest.mark.parametrize("path", ["/api/docs", "/admin/link"])
def test_a_page_finds_all_its_files_on_this_server(anonymous, path):
    files = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', anonymous.get(path).text)
    assert {(file[0], anonymous.get(file).status_code) for file in files} == {("/", 200)}


@pytest.mark.parametrize("path", ["me", "/api/v1/restaurants"])
def test_behind_a_proxy_each_address_has_its_limit_and_the_chains_servers_have_none(admin, path):
    network = "192.0.2" if path == "me" else "198.51.100"
    # The proxy appends the true address to whatever its client claimed.
    greedy = replace(admin, address=f"10.0.0.1, {network}.1")
    refused = next(r for r in (greedy.get(path) for _ in range(200)) if not r.is_success)
    assert error(refused) == (429, "RATE_LIMITED", None)
    assert replace(admin, address=f"{network}.2").get(path).is_success
    assert all(admin.get(path).is_success for _ in range(30))


def test_one_reply_holds_at_most_a_hundred_menus_and_the_rest_can_be_paged(sql, admin, new_chain):
    chain = new_chain().open()
    eventually(lambda: admin.rows("/api/v1/menu_snapshots", restaurant=chain.restaurant["slug"]))
    sql(
        """with copy as (
               insert into restaurant.restaurant (iiko_connection_id, iiko_organization_id, name,
                   slug, status, iiko_external_menu_id, iiko_terminal_group_id)
               select iiko_connection_id, gen_random_uuid(), name, 'copy-' || n, status,
                   iiko_external_menu_id, iiko_terminal_group_id
               from restaurant.restaurant, generate_series(101, 230) n where id = %s returning id
           )
           insert into storefront.menu_snapshot
           select (jsonb_populate_record(s, jsonb_build_object('restaurant_id', copy.id))).*
           from copy, storefront.menu_snapshot s where s.restaurant_id = %s;
        """,
        *[chain.restaurant_id] * 2,
    )
    sql("""update iiko_import.sync_state set due_at = now() + '1 day'
           from restaurant.restaurant r where r.id = restaurant_id and r.slug like 'copy-%'""")

    def menus(**query):
        return admin.get("/api/v1/menu_snapshots", restaurant="like.copy-*", **query)

    try:
        assert error(menus()) == error(menus(limit=101)) == (422, "TOO_MANY_MENUS", "limit")
        assert len(menus(select="restaurant,revision").json()) == 130
        pages = menus(order="restaurant", limit=100).json()
        after = {"and": f"(restaurant.gt.{pages[-1]['restaurant']})"}
        pages += menus(order="restaurant", limit=100, **after).json()
        assert len({menu["restaurant"] for menu in pages if menu["payload"]}) == 130
    finally:
        off = {"franchisee_id": chain.franchisee_id, "changes": {"status": "DISABLED"}}
        admin.call("update_franchisee", **off)
