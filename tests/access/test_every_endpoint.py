"""Every exposed view and function, against every kind of caller. New ones join by themselves."""

from dataclasses import replace

import pytest

from tests.access import exposed, samples
from tests.access.people import ROLLBACK, Person, error
from tests.servers import eventually

OFFICES = ("admin", "franchise")
ROLES = ADMIN, CONTENT, VIEWER, OWNER, MANAGER = (
    "ADMIN",
    "CONTENT_MANAGER",
    "VIEWER",
    "FRANCHISE_OWNER",
    "FRANCHISE_MANAGER",
)

# Written apart from iam.permission, so that a slip there shows here.
HOLDERS = {
    "franchise.read": {ADMIN, CONTENT, VIEWER, OWNER},
    "franchise.write": {ADMIN},
    "legal_entity.write": {ADMIN, OWNER},
    "secrets.write": {ADMIN, OWNER},
    "restaurant.read": {ADMIN, CONTENT, VIEWER, OWNER, MANAGER},
    "restaurant.write": {ADMIN, OWNER},
    "sync.run": {ADMIN, CONTENT, OWNER, MANAGER},
    "sync.accept": {ADMIN, OWNER},
    "catalog.read": {ADMIN, CONTENT, VIEWER},
    "catalog.write": {ADMIN, CONTENT},
    "availability.read": {ADMIN, CONTENT, VIEWER, OWNER, MANAGER},
    "availability.write": {ADMIN, CONTENT, OWNER, MANAGER},
    "orders.read": {ADMIN, OWNER, MANAGER},
    "orders.cancel": {ADMIN, OWNER, MANAGER},
    "orders.pause": {ADMIN, OWNER, MANAGER},
    "orders.refund": {ADMIN, OWNER},
    "sales.read": {ADMIN, VIEWER, OWNER, MANAGER},
    "legal.write": {ADMIN},
    "consents.read": {ADMIN},
    "promotions.read": {ADMIN, CONTENT, VIEWER, OWNER, MANAGER},
    "promotions.write": {ADMIN, CONTENT, OWNER},
    "guests.read": {ADMIN, OWNER},
    "guests.block": {ADMIN},
    "guests.privacy": {ADMIN},
    "guests.export": {ADMIN},
    "guests.import": {ADMIN},
    "staff.read": {ADMIN, OWNER},
    "staff.write": {ADMIN, OWNER},
    "roles.write": {ADMIN},
    "audit.read": {ADMIN},
    "settings.read": {ADMIN, CONTENT, VIEWER},
    "settings.write": {ADMIN},
}

OPEN_TO_ANYONE = {"login", "logout", "refresh", "check_link", "redeem_link"}
ONES_OWN = {"me", "sessions", "end_session", "change_password", "notices", "read_notices"}
ONES_OWN |= {"chats", "link_chat", "update_chat", "test_chat", "unlink_chat", "messages"}
OPEN_TO_STAFF = OPEN_TO_ANYONE | ONES_OWN | {"messengers", "alert_topics"}
# These go on to ask for whatever the edit itself needed.
AS_THE_EDIT = {"undo_request", "preview_undo"}
# These write only a file, for the caller alone.
EXPORTS = {"export_sales", "export_lost_sales"}
# These write nothing but an entry in the audit log.
AUDITED_READS = {"find_guest", "show_guest", "find_consents", "find_orders", "try_promotions"}
STOREFRONT = {
    "restaurants", "menu", "menu_snapshots", "product", "search", "quote", "order_terms", "streets",
    "slots",
    "preview",
    "delivery",
    "pickups",
    "feed",
    "documents",
    "seo", "site", "pages",
}  # fmt: skip

# Views of api_franchise that show every franchisee the same rows.
COMMON_VIEWS = {"roles", "messengers", "alert_topics"}
# Those in which a franchisee has rows from its first day.
NEVER_EMPTY = COMMON_VIEWS | {"franchisees", "staff", "me", "sessions", "sync_summary"}


@pytest.fixture(scope="module")
def ids(chain):
    return samples.owned_ids(chain)


@pytest.fixture(scope="module")
def staff(admin, chain):
    """A person for each built-in role, and for a role of each office that allows nothing."""
    at_chain = {"franchisee_id": chain.franchisee_id}
    return {
        ADMIN: admin,
        CONTENT: admin.hire(CONTENT),
        VIEWER: admin.hire(VIEWER),
        OWNER: chain.owner,
        MANAGER: chain.owner.hire(MANAGER),
        "EMPTY": admin.hire(admin.define_role()),
        "FRANCHISE_EMPTY": admin.hire(admin.define_role(is_for_franchisee=True), **at_chain),
    }


@pytest.fixture(scope="module", autouse=True)
def product(chain):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(samples.BY_NAME, "product_id", chain.product_id)
        yield


def rehearse(endpoint, person, ids):
    return endpoint.ask(person, samples.arguments(endpoint, ids), ROLLBACK)


def outcome(reply):
    """Whether the guards let a call through: the samples need not make business sense."""
    if reply.is_success:
        return "allowed"
    status, code, _ = error(reply)
    is_business = status in (400, 404, 409, 410, 422) or code == "INVALID_CREDENTIALS"
    return "allowed" if is_business else f"{status} {code}"


def test_the_built_in_roles_hold_what_the_matrix_says(admin):
    roles = admin.rows("roles", is_built_in=True)
    assert {role["code"] for role in roles} == set(ROLES)
    assert {
        permission["code"]: {r["code"] for r in roles if permission["code"] in r["permissions"]}
        for permission in admin.rows("permissions")
    } == HOLDERS


@pytest.mark.parametrize("office", OFFICES)
def test_everything_asks_for_a_permission_and_no_write_for_one_to_read(sql, office):
    everything = exposed.endpoints(sql, office)
    assert {e.name for e in everything if not e.permissions} == OPEN_TO_STAFF
    assert {p for e in everything for p in e.permissions} <= HOLDERS.keys()
    writers = [e for e in everything if e.kind == "writer" and e.permissions]
    assert {
        e.name for e in writers if all(p.endswith(".read") for p in e.permissions)
    } <= AS_THE_EDIT | EXPORTS | AUDITED_READS


@pytest.mark.parametrize("office", OFFICES)
def test_an_anonymous_caller_reaches_only_the_way_in(stack, sql, ids, office):
    nobody = Person(stack.url, office)
    reached = {
        e.name
        for e in exposed.endpoints(sql, office)
        if outcome(rehearse(e, nobody, ids)) != "401 UNAUTHORIZED"
    }
    assert reached == OPEN_TO_ANYONE


@pytest.mark.parametrize("role", [*ROLES, "EMPTY", "FRANCHISE_EMPTY"])
def test_a_role_reaches_what_it_holds_and_nothing_else(sql, staff, ids, role):
    person = staff[role]
    everything = exposed.endpoints(sql, person.office)
    assert {e.name: outcome(rehearse(e, person, ids)) for e in everything} == {
        e.name: "allowed" if all(role in HOLDERS[p] for p in e.permissions) else "403 FORBIDDEN"
        for e in everything
    }


@pytest.mark.parametrize(
    ("view", "column"), [("orders", "name"), ("payments", "error"), ("board", "product")]
)
def test_a_filter_that_matches_nothing_is_still_refused(staff, view, column):
    assert outcome(staff["EMPTY"].get(view, **{column: "eq.nothing"})) == "403 FORBIDDEN"


@pytest.mark.parametrize(("role", "office"), [(ADMIN, "franchise"), (OWNER, "admin")])
def test_a_token_is_worth_nothing_in_the_other_office(sql, staff, ids, role, office):
    visitor = replace(staff[role], office=office, cookie=None)
    reached = {
        e.name
        for e in exposed.endpoints(sql, office)
        if outcome(rehearse(e, visitor, ids)) != "403 FORBIDDEN"
    }
    # nginx drops the token for these, so they answer as they would to anyone.
    assert reached == {"login", "refresh", "check_link", "redeem_link"}


def test_a_franchisee_sees_its_own_rows_and_none_of_anothers(sql, admin, chain, rival):
    newcomer = admin.hire(OWNER, franchisee_id=admin.call("create_franchisee", name="Newcomer"))
    for view in exposed.views(sql, "franchise"):
        own = chain.owner.rows(view.name)
        assert own, f"give the chain fixture a row in {view.name}"
        if view.name not in COMMON_VIEWS:
            others = rival.owner.rows(view.name) + newcomer.rows(view.name)
            assert [row for row in others if row in own] == [], view.name
        if view.name not in NEVER_EMPTY:
            assert newcomer.rows(view.name) == [], view.name


def test_anothers_id_is_not_found_and_nothing_changes(sql, chain, rival, ids):
    rivals_ids = samples.owned_ids(rival)
    audited = sql("select count(*) from platform.audit_log")
    for function in exposed.functions(sql, "franchise"):
        for name in function.parameters.keys() & ids.keys():
            where = f"{function.name}.{name}"
            assert rehearse(function, chain.owner, ids).status_code not in (403, 404), where
            arguments = samples.arguments(function, rivals_ids | {name: ids[name]})
            assert function.ask(rival.owner, arguments).status_code == 404, where
    assert sql("select count(*) from platform.audit_log") == audited


def test_every_id_that_a_franchisee_can_send_is_known_to_be_owned_or_not(sql, ids):
    known = ids.keys() | samples.BY_NAME.keys()
    unknown = [
        f"{function.name}.{name}"
        for function in exposed.functions(sql, "franchise")
        for name in function.parameters
        if name.split("_")[-1] in ("id", "ids") and not {name, f"{function.name}.{name}"} & known
    ]
    assert unknown == [], "add each to samples.owned_ids, or to samples.BY_NAME if nobody owns it"


def test_no_view_can_be_written_to(sql, staff):
    for person in (staff[ADMIN], staff[OWNER]):
        for view in exposed.views(sql, person.office):
            for method in ("POST", "PATCH", "PUT", "DELETE"):
                assert person.request(method, view.name, json={}).status_code == 405, view.name


def test_the_storefront_exposes_only_what_is_meant_to_be_public(sql, admin, anonymous, rival):
    admin.call("update_legal_document", kind="OFFER", version=0, text="Terms")
    admin.call("publish_legal_document", kind="OFFER", version=1)
    admin.call("save_site_page", fields={"name": "About", "text": "Us"})
    assert {e.name for e in exposed.endpoints(sql, "storefront")} == STOREFRONT
    for view in exposed.views(sql, "storefront"):
        assert eventually(lambda view=view: anonymous.rows(f"/api/v1/{view.name}"))
        assert anonymous.request("DELETE", f"/api/v1/{view.name}").status_code == 405


def test_no_root_leads_to_the_service_functions(sql, admin):
    chosen = {"Accept-Profile": "api_service", "Content-Profile": "api_service"}
    for function in exposed.functions(sql, "service"):
        assert admin.request("GET", f"/api/v1/rpc/{function.name}", chosen).status_code == 404
        assert admin.request("POST", f"rpc/{function.name}", chosen, json={}).status_code == 404


def test_what_is_added_later_is_unreachable_until_granted(sql, admin, anonymous):
    sql("""create function api_admin.later() returns integer language sql return 7;
           create view api_admin.later_rows as select 7 as seven;
           notify pgrst, 'reload schema'""")
    try:
        eventually(lambda: admin.get("later_rows").status_code != 404)
        assert [admin.post("later").status_code, admin.get("later_rows").status_code] == [403, 403]
        assert anonymous.post("later").status_code == 401
        sql("grant execute on function api_admin.later to vitrina_admin")
        eventually(lambda: admin.post("later").status_code != 404)
        assert admin.call("later") == 7
    finally:
        sql("drop function api_admin.later; drop view api_admin.later_rows")
