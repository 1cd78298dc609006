"""Each command as a person uses it: what it prints, how it exits, and what it says to do."""

import json
import os
import secrets

import pytest
import typer
from typer.testing import CliRunner

from tests.servers import ROOT
from tests.sync.chain import CAKE, MENU_LIST, ORGANIZATIONS, TOKEN, V2, V3
from vitrina.__main__ import app

BASE_PRICE_CATEGORY = "00000000-0000-0000-0000-000000000000"


def commands(group, *path):
    for name, command in getattr(group, "commands", {}).items():
        yield (*path, name), command
        yield from commands(command, *path, name)


def test_every_command_has_help_for_itself_and_each_parameter():
    for path, command in commands(typer.main.get_command(app)):
        assert CliRunner().invoke(app, [*path, "--help"]).exit_code == 0
        assert all([command.help, *(parameter.help for parameter in command.params)]), path


def test_from_a_key_to_a_served_menu(new_chain):
    chain = new_chain(2)
    connected = chain.cli("connect", chain.name, key="", input=f' "{chain.key}" \n')
    assert "Москва, ул. Покровка, 17" in connected
    assert f"Next: vitrina activate {chain.slug}" in connected
    assert f"vitrina activate {chain.slug}" in chain.cli("sync", chain.slug, status=1)
    assert f"Next: vitrina sync {chain.slug}" in chain.cli("activate", chain.slug.upper())

    chain.idle()
    assert chain.variant()["price"] == 27000
    chain.iiko.reprice(CAKE, 300.5)
    chain.iiko.stop(chain.organization, CAKE)
    assert "1 updated" in chain.cli("sync")
    assert chain.variant().items() >= {"price": 30050, "available": False}.items()
    assert "unchanged since" in chain.cli("sync", chain.slug)


def test_a_wrong_key_is_tried_once_and_leaves_nothing_behind(new_chain, iiko, db):
    chain, wrong = new_chain(), secrets.token_hex()
    said = chain.cli("connect", chain.name, key=wrong, status=1)
    assert "does not accept this key" in said
    assert "The key was not kept" in said
    assert len(iiko.calls(wrong)) == 1
    assert db.rows("select 1 from franchise.franchisee where name = %s", chain.name) == []


def test_a_repeated_key_adds_nothing_under_any_name(chain):
    slugs = chain.slugs
    chain.cli("connect", chain.name.upper())
    assert f'refresh "{chain.name}"' in chain.cli("connect", f"{chain.name} bis", status=1)
    query = "select slug from restaurant.restaurant where iiko_organization_id = %s"
    assert chain.db.column(query, chain.organization) == slugs


def test_a_replaced_key_keeps_the_restaurants_and_a_wrong_one_replaces_nothing(chain, iiko):
    slugs, new_key = chain.slugs, secrets.token_hex()
    said = chain.cli("connect", chain.name, "--replace-key", key=new_key, status=1)
    assert "keeps its old key" in said
    assert chain.problems() == []

    strangers = secrets.token_hex()
    iiko.add_account(strangers)
    said = chain.cli("connect", chain.name, "--replace-key", key=strangers, status=1)
    assert "sees none of the connection's restaurants" in said
    chain.idle()
    assert chain.run("MENU")["error"] is None

    iiko.add_account(new_key, seed=1, organization_ids=chain.organizations)
    iiko.reprice(new_key, CAKE, 300)
    assert "--replace-key" in chain.cli("connect", chain.name, key=new_key, status=1)
    calls = chain.watch()
    chain.cli("connect", chain.name, "--replace-key", key=new_key)
    chain.shows(price=30000)
    assert (chain.slugs, calls()) == (slugs, [])


def test_a_price_category_is_sent_only_while_the_connection_has_one(new_chain):
    chain = new_chain(price_category=True)
    assert BASE_PRICE_CATEGORY in chain.cli("connect", chain.name, "--menu-api", "V2")
    assert "Price category id is not correct" in chain.activate().runs("MENU")[-1]["error"]

    chain.cli("connect", chain.name, "--price-category", BASE_PRICE_CATEGORY)
    chain.shows(price=27000)
    chain.cli("connect", chain.name, "--no-price-category")
    chain.idle()
    sent = [call.body.get("priceCategoryId") for call in chain.iiko.calls(V2)]
    assert sent == [None, BASE_PRICE_CATEGORY, None]


def test_several_menus_or_terminal_groups_need_a_choice(new_chain):
    chain = new_chain().connect()
    breakfast, bar = chain.iiko.add_menu(), chain.iiko.add_terminal_group(chain.organization)
    assert f"{breakfast} (Завтраки)" in chain.cli("refresh", chain.name)
    assert "Give --menu one of" in chain.cli("activate", chain.slug, status=1)
    assert f"{bar} (Бар)" in chain.cli("activate", chain.slug, "--menu", "Доставка", status=1)

    chain.iiko.stop(chain.organization, CAKE, terminal_group_id=bar)
    chain.cli("activate", chain.slug, "--menu", "Доставка", "--terminal", "Кухня")
    chain.shows(available=True)
    chain.cli("activate", chain.slug, "--terminal", bar)
    chain.shows(available=False)


def test_a_key_without_organizations_says_where_to_attach_them(new_chain):
    chain = new_chain()
    chain.iiko.remove(chain.organization)
    assert "Attach them in iikoWeb" in chain.cli("connect", chain.name, status=1)


def test_a_worker_without_its_settings_says_which(stack, chain, new_worker):
    refused = stack.cli("worker", env={"VITRINA_MASTER_KEY": "another"})
    assert (refused.returncode, "Set VITRINA_MASTER_KEY" in refused.stderr) == (1, True)

    new_worker(VITRINA_IIKO_CLIENT_SECRET="")
    chain.iiko.expire_tokens()
    assert "VITRINA_IIKO_CLIENT_SECRET" in chain.cli("refresh", chain.name, status=1)
    assert len(chain.iiko.calls(TOKEN)) == 1


def test_sync_exits_1_if_one_restaurant_fails_and_imports_the_rest(new_chain):
    chain = new_chain(2).connect().activate()
    lost, kept = chain.slugs
    chain.iiko.remove(chain.organization)
    chain.iiko.reprice(CAKE, 300)
    said = chain.cli("sync", status=1)
    assert f"{lost}: the stop list failed" in said
    assert f"{kept}: the" not in said
    assert chain.variant(slug=kept)["price"] == 30000


def test_a_bad_row_is_listed_by_sync_and_by_runs(chain):
    chain.iiko.reprice(CAKE, None)
    assert CAKE in chain.cli("sync", chain.slug)
    latest = chain.cli("runs", chain.slug, "--limit", "1").splitlines()[1]
    assert "SUCCEEDED_WITH_WARNINGS" in latest
    assert CAKE in chain.cli("runs", "--issues", latest.split()[0])


def test_a_bad_file_fails_with_its_cause_and_one_from_windows_imports(chain, tmp_path):
    menu = (ROOT / "fixtures/iiko/menu-v3.json").read_text()
    before = chain.imported()
    for name, content, cause in [
        ("empty.json", b"", "empty"),
        ("half.json", menu[:5000].encode(), "cut off"),
        ("page.json", b"<html>", "not JSON"),
        ("plain.json.gz", b"{}", "cannot be read"),
        ("other.json", (ROOT / "fixtures/iiko/menu-v2.json").read_bytes(), "another organization"),
    ]:
        (tmp_path / name).write_bytes(content)
        assert cause in chain.cli("import", chain.slug, tmp_path / name, status=1)
    assert chain.imported() == before

    (tmp_path / "menu.json").write_text(menu.replace(CAKE, "Торт"), "utf-16")
    assert "1 updated" in chain.cli("import", chain.slug, tmp_path / "menu.json")


@pytest.mark.parametrize(
    ("args", "status", "advice"),
    [
        (["activate", "nowhere"], 1, "`vitrina status` lists"),
        (["refresh", "nobody"], 1, "The connections are"),
        (["connect", " "], 1, "The name is empty"),
        (["connect", "x", "--menu-api", "v9"], 2, "v3"),
        (["import", "nowhere", "no.json"], 2, "no.json"),
        (["webhook", "nobody", "http://127.0.0.1"], 1, "The connections are"),
        (["runs", "--issues", "999999"], 1, "`vitrina runs SLUG`"),
        (["config", "set", "colour", "red"], 1, "The settings are"),
        (["config", "set", "menu_interval", "5"], 1, "with its unit"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_mistake_is_answered_with_what_to_do(stack, db, args, status, advice):
    env = dict.fromkeys(os.environ) | stack.env | {"VITRINA_IIKO_KEY": "any"}
    result = CliRunner().invoke(app, args, env=env, catch_exceptions=False)
    assert result.exit_code == status
    assert advice in result.stderr


def test_a_webhook_needs_a_web_address(chain):
    for address in ("127.0.0.1", "http://127.0.0.1:port"):
        assert "not a web address" in chain.cli("webhook", chain.name, address, status=1)


def test_a_missing_stack_or_a_bad_setting_is_named(stack, tmp_path):
    for env, advice in [
        ({"VITRINA_HOME": str(tmp_path)}, "vitrina up"),
        ({"VITRINA_DATABASE_URL": f"postgresql:///x?host={tmp_path}"}, "does not answer"),
        ({"VITRINA_IIKO_TIMEOUT": "soon"}, "VITRINA_IIKO_TIMEOUT"),
    ]:
        done = stack.cli("status", env=env)
        assert done.returncode == 1
        assert advice in done.stderr


def test_a_dba_gets_the_dsn_and_the_settings(stack, db):
    assert stack.cli("dsn").stdout == stack.dsn + "\n"
    assert "shrink_limit_percent" in stack.cli("config", "list").stdout


def test_iikos_markup_and_escape_codes_stay_text(new_chain):
    text, shown = "[red]:pizza:[/x]\x1b[2J\x9b\x07", "[red]:pizza:[/x] [2J"
    chain = new_chain()
    organizations = [{"id": chain.organization, "name": text}]
    menus = [{"id": chain.account.menu_ids[0], "name": text}]
    directory = {"correlationId": "1", "externalMenus": menus, "priceCategories": [5, *menus]}
    chain.iiko.serve(ORGANIZATIONS, json.dumps({"organizations": organizations}).encode())
    chain.iiko.serve(MENU_LIST, json.dumps(directory).encode())
    outputs = [chain.cli("connect", chain.name)]
    outputs.append(chain.activate().cli("activate", chain.slug, "--menu", "x", status=1))

    chain.iiko.reprice(CAKE, None)
    chain.iiko.rename(CAKE, text)
    outputs.append(chain.cli("sync", chain.slug))
    chain.iiko.fail(V3, body=json.dumps({"errorDescription": text}))
    chain.run("MENU")
    outputs += [chain.cli("status"), chain.cli("runs", chain.slug)]
    for output in outputs:
        assert shown in output
        assert not set(output) & set("\x1b\x9b\x07")
