"""Invitations, resets, roles and administrators."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.access.people import PASSWORD, Person, error
from tests.servers import eventually

DEAD_LINK = (410, "INVALID_LINK", "token")
TOO_MUCH = (403, "MORE_THAN_HELD", None)
LAST_ADMIN = (409, "LAST_ADMIN", None)


def redeem(person, token, password=PASSWORD):
    return person.post("redeem_link", token=token, password=password)


def change(actor, person, **changes):
    return actor.post("update_staff", user_id=person.id, changes=changes)


@pytest.fixture
def only_admin(sql, admin):
    """Leaves the first administrator the only one, whatever the test did."""
    yield admin
    sql("update iam.admin_user set is_active = true where id = %s", admin.id)
    sql("insert into iam.admin_user_role values (%s, 'ADMIN') on conflict do nothing", admin.id)
    sql("delete from iam.admin_user_role where role_code = 'ADMIN' and user_id <> %s", admin.id)


def test_an_invitation_is_a_link_that_works_once(stack, admin, anonymous):
    link = admin.call("invite", email=" New@Example.COM", full_name="Ия", roles=["viewer"])
    assert link["link"] == f"{stack.url}/admin/link#{link['token']}"
    assert "text/html" in anonymous.get("/admin/link").headers["Content-Type"]
    assert error(redeem(anonymous, link["token"], "short")) == (422, "WEAK_PASSWORD", "password")
    assert redeem(anonymous, link["token"]).json() == {
        "email": "new@example.com",
        "office": "admin",
    }
    assert error(redeem(anonymous, link["token"])) == DEAD_LINK
    assert Person(stack.url, email="new@example.com").sign_in().row("me")["roles"] == ["VIEWER"]
    again = admin.post("invite", email="NEW@example.com", full_name="Ия", roles=["VIEWER"])
    assert error(again) == (409, "ALREADY_EXISTS", "email")


def test_a_link_dies_when_it_is_replaced_or_expires(sql, admin):
    person, first = admin.invite("VIEWER")
    second = admin.call("issue_link", user_id=person.id)["token"]
    assert error(redeem(person, first)) == DEAD_LINK
    sql("update iam.link set expires_at = now() where user_id = %s", person.id)
    assert error(redeem(person, second)) == DEAD_LINK


def test_a_reset_replaces_the_password_and_ends_every_session(admin):
    person = admin.hire("VIEWER")
    token = admin.call("issue_link", user_id=person.id)["token"]
    assert person.get("me").is_success
    assert redeem(person, token, "a new password").is_success
    assert person.get("me").status_code == 401
    assert person.post("login", email=person.email, password=PASSWORD).status_code == 401
    person.sign_in("a new password")


def test_nobody_issues_a_link_for_themselves(admin):
    assert error(admin.post("issue_link", user_id=admin.id)) == (409, "OWN_ACCOUNT", None)


def test_deactivation_bites_at_the_next_request_and_old_tokens_stay_dead(admin):
    person = admin.hire("VIEWER")
    token = admin.call("issue_link", user_id=person.id)["token"]
    assert change(admin, person, is_active=False).is_success
    assert error(person.get("me")) == (401, "SESSION_ENDED", None)
    login = person.post("login", email=person.email, password=PASSWORD)
    assert error(login) == (401, "ACCOUNT_DISABLED", None)
    assert change(admin, person, is_active=True).is_success
    assert [person.get("me").status_code, person.post("refresh").status_code] == [401, 401]
    assert error(redeem(person, token)) == DEAD_LINK
    assert person.sign_in().get("me").is_success


def test_a_change_of_roles_or_of_a_role_bites_at_the_next_request(admin):
    role = admin.define_role("audit.read")
    person = admin.hire("VIEWER")

    def reach():
        return [person.get(view, limit=1).is_success for view in ("settings", "audit_log")]

    assert reach() == [True, False]
    change(admin, person, roles=[role])
    assert reach() == [False, True]
    admin.call("save_role", code=role, name="Nothing", permissions=[])
    assert reach() == [False, False]
    assert error(admin.post("delete_role", code=role)) == (409, "IN_USE", "code")


def test_nobody_grants_or_takes_charge_of_more_than_they_hold(admin):
    held = ["staff.read", "staff.write", "roles.write"]
    role = admin.define_role(*held)
    clerk = admin.hire(role)
    attempts = [
        clerk.post("invite", email="more@example.com", full_name="More", roles=["VIEWER"]),
        change(clerk, clerk, roles=["ADMIN"]),
        change(clerk, admin, is_active=False),
        change(clerk, admin, roles=[role]),
        clerk.post("issue_link", user_id=admin.id),
        clerk.post("save_role", code=role, name="More", permissions=[*held, "audit.read"]),
        clerk.post("delete_role", code=admin.define_role("audit.read")),
    ]
    assert [error(reply) for reply in attempts] == [TOO_MUCH] * len(attempts)

    person, token = clerk.invite(role)
    assert change(admin, person, roles=["VIEWER"]).is_success
    assert error(redeem(person, token)) == DEAD_LINK


def test_a_role_belongs_to_one_office(admin, rival):
    wrong = (422, "INVALID_VALUE", "roles")
    person = {"email": "office@example.com", "full_name": "Office"}
    assert error(rival.owner.post("invite", **person, roles=["VIEWER"])) == wrong
    assert error(change(rival.owner, rival.owner, roles=["ADMIN"])) == wrong
    assert error(admin.post("invite", **person, roles=["FRANCHISE_OWNER"])) == wrong
    assert rival.owner.post("issue_link", user_id=admin.id).status_code == 404


def test_the_last_administrator_stays_and_an_invited_one_does_not_count(only_admin):
    only_admin.invite("ADMIN")
    assert error(change(only_admin, only_admin, is_active=False)) == LAST_ADMIN
    assert error(change(only_admin, only_admin, roles=["VIEWER"])) == LAST_ADMIN


def test_of_two_administrators_who_demote_each_other_at_once_one_stays(stack, sql, only_admin):
    pair = [only_admin, only_admin.hire("ADMIN")]
    waiting = """select count(*) = 2 as both from pg_stat_activity
                 where usename = 'vitrina_authenticator' and wait_event_type = 'Lock'"""
    with ThreadPoolExecutor(2) as pool, psycopg.connect(stack.dsn) as gate:
        # Holds both requests until each has been let in as an administrator.
        gate.execute("lock table iam.admin_user_role in share mode")
        replies = pool.map(lambda a, b: change(a, b, roles=["VIEWER"]), pair, pair[::-1])
        eventually(lambda: sql(waiting)[0]["both"])
    assert sorted(reply.status_code for reply in replies) == [204, 409]


def test_the_command_line_makes_an_administrator_and_resets_a_password(stack, only_admin):
    made = stack.cli("admin", "create", "Second@Example.com", input="typed twice\n" * 2)
    assert (made.returncode, "typed twice" in made.stdout) == (0, False), made.stderr
    second = Person(stack.url, email="second@example.com").sign_in("typed twice")
    assert second.row("me")["roles"] == ["ADMIN"]

    env = {"VITRINA_ADMIN_PASSWORD": PASSWORD}
    again = stack.cli("admin", "create", second.email, env=env)
    assert (again.returncode, "already" in again.stderr) == (1, True)
    assert stack.cli("admin", "reset", second.email.upper(), env=env).returncode == 0
    assert second.get("me").status_code == 401
    second.sign_in()
