"""Who changed what, from where. tests/db/platform/audit/audit.sql has the triggers' own rules."""

from tests.access.people import unique


def test_a_change_is_audited_with_who_what_before_after_address_and_request(admin):
    old, new = unique("Old"), unique("New")
    franchisee_id = admin.call("create_franchisee", name=old)
    claimed = {"X-Request-Id": "chosen", "X-Real-Ip": "192.0.2.1"}
    body = {"franchisee_id": franchisee_id, "changes": {"name": new, "status": "ACTIVE"}}
    reply = admin.request("POST", "rpc/update_franchisee", claimed, json=body)

    entries = admin.rows("audit_log", entity_type="franchise.franchisee", entity_id=franchisee_id)
    assert [entry["action"] for entry in entries] == ["UPDATE", "CREATE"]
    assert {
        name: entries[0][name] for name in ("user_id", "actor", "diff", "ip", "request_id")
    } == {
        "user_id": admin.id,
        "actor": admin.email,
        "diff": {"name": {"before": old, "after": new}},
        "ip": admin.address,
        "request_id": reply.headers["X-Request-Id"],
    }


def test_setting_a_password_by_link_and_signing_in_are_audited_as_that_person(admin):
    person = admin.hire("VIEWER")
    entries = {
        (e["entity_type"], e["action"]): e for e in admin.rows("audit_log", actor=person.email)
    }
    assert entries["iam.admin_user", "UPDATE"]["diff"]["password_hash"] == {"hidden": True}
    assert entries["iam.session", "CREATE"]["ip"] == person.address


def test_the_command_line_is_audited_under_its_user(stack, admin):
    done = stack.cli("config", "set", "hide_after", "4 days", env={"SUDO_USER": "olga"})
    assert done.returncode == 0, done.stderr
    entry = admin.row("audit_log", actor="cli:olga")
    assert (entry["entity_id"], entry["diff"]["value"]["after"]) == ("hide_after", "4 days")


def test_the_systems_own_work_is_not_audited(admin, chain):
    assert admin.get("audit_log", user_id="is.null", actor="not.like.cli:*").json() == []


def test_each_actor_is_listed_once(admin):
    admin.hire("VIEWER")
    actors = {entry["actor"] for entry in admin.rows("audit_log")}
    listed = [row["actor"] for row in admin.rows("audit_actors")]
    assert len(actors) > 1
    assert actors <= set(listed)
    assert len(listed) == len(set(listed))
