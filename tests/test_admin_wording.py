"""The admin app has English and Russian for every setting and permission in the database."""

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
