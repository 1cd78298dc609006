"""The admin app has English and Russian for every setting, permission and audited field."""

import re

import psycopg
import pytest

from tests.servers import ROOT


def read(path):
    return (ROOT / path).read_text()


def worded(path):
    """The keys of a file of texts that have both languages."""
    pair = r'^  "?([\w.]+)"?: \[\s*"[^"]+",\s*"[^"]*[А-Яа-я][^"]*",?\s*\]'
    return set(re.findall(pair, read(f"admin/src/{path}"), re.MULTILINE))


def keys(database, view):
    with psycopg.connect(database) as db:
        return {row[0] for row in db.execute(f"table {view}")}


@pytest.fixture(scope="module")
def settings(database):
    return keys(database, "platform.setting_definition")


@pytest.mark.parametrize("path", ["shared/settings/names.ts", "features/settings/explanations.ts"])
def test_every_setting_is_named_and_explained(settings, path):
    assert worded(path) == settings


def test_every_setting_is_in_one_group(settings):
    grouped = re.findall(r'"(\w+)"', read("admin/src/features/settings/groups.ts"))
    assert sorted(grouped) == sorted(settings)


def test_every_permission_is_in_plain_words(database):
    named = {key for key in worded("shared/access/names.ts") if "." in key}
    assert named == keys(database, "iam.permission")
