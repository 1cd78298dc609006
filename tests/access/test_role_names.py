"""The admin app has names of its own for the built-in roles, which no other role may take."""

import re
from typing import Any

from tests.servers import ROOT


def test_the_database_knows_a_built_in_role_by_each_name_that_the_app_shows(sql: Any) -> None:
    texts = (ROOT / "admin/src/shared/access/names.ts").read_text()
    shown = re.findall(r'^  ([A-Z_]+): \["(.+)", "(.+)"\]', texts, re.MULTILINE)
    built_in = sql("select code from iam.role where permissions is null")
    assert {code for code, *_ in shown} == {role["code"] for role in built_in}
    holder = "select code from iam.role where iam.role_name_key(name) = iam.role_name_key(%s)"
    for code, *names in shown:
        assert [sql(holder, name) for name in names] == [[{"code": code}]] * 2
