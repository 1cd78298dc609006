"""Roles that shared a name on a release, with one another or with a built-in role."""

from tests.upgrade.business import ROLE_NAMES, Business


def test_namesakes_are_numbered_and_other_roles_keep_their_names(business: Business) -> None:
    names = {role["code"]: role["name"] for role in business.site.admin.rows("roles")}
    assert [names[code] for code in (*ROLE_NAMES, "FRANCHISE_MANAGER")] == [
        "Кассир",
        "кассир (3)",
        "Кассир (2)",
        "Управляющий (2)",
        "Manager",
    ]
