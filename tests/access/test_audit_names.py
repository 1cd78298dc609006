"""What makes the audit log readable: the names of records, and words for tables and fields."""

from tests.access.people import result, unique
from tests.test_admin_wording import exports, worded

AUDITED = r"""
    select g.tgrelid::regclass::text as name, a.attname as field
    from pg_trigger g join pg_attribute a on a.attrelid = g.tgrelid
    where g.tgfoid = 'platform.audit_row'::regproc and a.attnum > 0 and not a.attisdropped
"""
NEVER_RECORDED = {"created_at", "updated_at", "version", "last_used_at", "last_login_at"}


def test_the_admin_has_words_for_every_audited_table_and_field(sql):
    columns = sql(AUDITED)
    tables, words = exports("shared/changes/tables.ts"), exports("shared/changes/fields.ts")
    assert {c["name"] for c in columns} - worded(tables["useTableNames"]) == set()
    # Only its token's changes are audited.
    fields = {c["field"] for c in columns if c["name"] != "iiko_import.connection_state"}
    assert (
        fields - NEVER_RECORDED - set(words["INTERNAL"]) - worded(words["useFieldNames"]) == set()
    )


def test_a_record_keeps_its_name_after_it_is_deleted(admin):
    person, _ = admin.invite("VIEWER")
    code = unique("role").upper().replace("-", "_")
    admin.call("save_role", code=code, name="Стажёр", permissions=[])
    for roles in ([code], ["VIEWER"]):
        admin.call("update_staff", user_id=person.id, changes={"roles": roles})
    admin.call("delete_role", code=code)

    entries = admin.rows("audit_log", entity_type="iam.role", entity_id=code)
    assert [entry["entity_name"] for entry in entries] == ["Стажёр", "Стажёр"]
    taken, _ = admin.rows(
        "audit_log", entity_type="iam.admin_user_role", entity_id=person.id, action="DELETE"
    )
    assert taken["entity_name"] == "Анна Иванова"
    assert taken["referenced_names"] == {"role_code": {code: "Стажёр"}}


def test_a_part_is_named_after_its_whole_and_iikos_ids_by_iiko(admin, new_pizzeria):
    pizzeria = new_pizzeria().publish()
    product = pizzeria.product("Маргарита")
    variant = admin.rows("variants", product_id=product["id"])[0]
    entry = admin.row(
        "audit_log", entity_type="catalog.product_variant", entity_id=variant["id"], action="CREATE"
    )
    assert entry["entity_name"].endswith(f"Маргарита · {variant['shown_name']}")
    dish, size = (entry["diff"][field]["after"] for field in ("iiko_dish_id", "iiko_size_id"))
    assert "Маргарита" in entry["iiko_names"][dish]
    assert "см" in entry["iiko_names"][size]
    [decision] = result(admin.get("audit_log", entity_type="eq.catalog.item_triage", limit=1))
    assert decision["entity_name"].startswith(pizzeria.brand)


def test_a_reader_of_the_log_alone_sees_names_too(admin, chain):
    auditor = admin.hire(admin.define_role("audit.read"))
    for table in ("iam.session", "catalog.product", "notification.chat"):
        [entry] = result(auditor.get("audit_log", entity_type=f"eq.{table}", limit=1))
        assert entry["entity_name"], table


def test_staff_and_roles_say_what_the_caller_may_do_with_them(admin):
    code = admin.define_role("staff.read", "staff.write")
    recruiter = admin.hire(code)
    invited, _ = recruiter.invite(code)
    people = [recruiter.row("staff", id=person.id) for person in (admin, invited)]
    assert [(p["status"], p["is_editable"]) for p in people] == [
        ("ACTIVE", False),
        ("INVITED", True),
    ]
    roles = [recruiter.row("roles", code=one) for one in ("ADMIN", code)]
    assert [role["is_grantable"] for role in roles] == [False, True]
    assert roles[1]["holders"] == 2
