"""The admin app has English and Russian for every setting, permission and built-in role."""

import json
import re
import subprocess

import psycopg
import pytest

from tests.servers import ROOT


def exports(path):
    command = ["node", ROOT / "tests/admin_module.mjs", ROOT / "admin/src" / path]
    return json.loads(subprocess.check_output(command))


def worded(texts):
    """The keys that have both languages."""
    return {key for key, (en, ru) in texts.items() if en and re.search("[А-Яа-я]", ru)}


def keys(database, view):
    with psycopg.connect(database) as db:
        return {row[0] for row in db.execute(f"table {view}")}


@pytest.fixture(scope="module")
def settings(database):
    return keys(database, "platform.setting_definition")


def test_every_setting_is_named_and_explained(settings):
    assert worded(exports("shared/settings/names.ts")["useSettingNames"]) == settings
    assert worded(exports("features/settings/explanations.ts")["useExplanations"]) == settings


def test_every_setting_is_in_one_group(settings):
    groups = exports("features/settings/groups.ts")["GROUPS"]
    assert sorted(key for group in groups.values() for key in group) == sorted(settings)


def test_every_permission_is_in_plain_words(database):
    named = worded(exports("shared/access/names.ts")["usePermissionNames"])
    assert {key for key in named if "." in key} == keys(database, "iam.permission")


def test_no_role_can_take_a_name_that_the_app_shows_for_a_built_in_one(database):
    shown = exports("shared/access/names.ts")["useRoleNames"]
    holders = "select code from iam.role where iam.role_name_key(name) = iam.role_name_key(%s)"
    with psycopg.connect(database) as db:
        built_in = db.execute("select code from iam.role where permissions is null")
        assert worded(shown) == {code for (code,) in built_in}
        for code, names in shown.items():
            assert [db.execute(holders, [name]).fetchall() for name in names] == [[(code,)]] * 2
