"""What happens with nobody asking, and when iiko's directories change."""

from tests.servers import eventually
from tests.sync.chain import CAKE, STOPS, TERMINALS, V3


def test_prices_stops_and_directories_follow_iiko_by_the_schedule_alone(chain, setting):
    chain.iiko.reprice(CAKE, 300)
    chain.iiko.stop(chain.organization, CAKE, notify=False)
    menu = chain.iiko.add_menu()
    setting("menu_interval", "1 second")
    setting("stop_list_interval", "1 second")
    chain.shows(price=30000, available=False)
    assert {run["trigger"] for run in chain.runs("MENU") + chain.runs("STOP_LIST")} == {"SCHEDULE"}

    # A shorter period for directories would wake the keys of every other test.
    due = "update iiko_import.sync_state set due_at = now() where (connection_id, job) = (%s, %s)"
    chain.db.rows(due, chain.id, "ORGANIZATIONS")
    chain.db.rows("select platform.broadcast('tick')")
    listed = "select id from iiko_import.external_menu where connection_id = %s"
    eventually(lambda: menu in chain.db.column(listed, chain.id))


def test_pg_cron_runs_the_tick_and_the_pruning(db):
    assert db.column("select command from cron.job order by 1") == [
        "select platform.run_scheduled('prune')",
        "select platform.run_scheduled('tick')",
    ]
    ticks = "select 1 from cron.job_run_details where status = 'succeeded' and command ~ 'tick'"
    eventually(lambda: db.rows(ticks), 150)

    old = db.column(
        "update cron.job_run_details set start_time = now() - interval '8 days'"
        " where status = 'succeeded' returning runid"
    )
    db.rows("select platform.broadcast('prune')")
    assert db.rows("select 1 from cron.job_run_details where runid = any(%s)", old) == []


def test_requests_do_not_pile_up_behind_a_slow_iiko(chain):
    calls = chain.watch(V3)
    chain.hold("MENU", V3)
    for _ in range(5):
        chain.ask("MENU")
        chain.db.rows("select platform.broadcast('tick')")
    chain.iiko.clear_faults()
    chain.idle()
    assert len(calls()) == 2


def test_what_vanishes_from_iiko_is_reported_and_still_served(chain):
    before = chain.imported()
    entries = [chain.account.menu_ids[0], *chain.account.organizations[0].terminal_group_ids]
    for entry in entries:
        chain.iiko.remove(entry)
    chain.run("ORGANIZATIONS")
    assert chain.problems() == ["MENU_MISSING", "NO_EXTERNAL_MENUS", "TERMINAL_GROUP_MISSING"]

    calls = chain.watch(TERMINALS)
    chain.iiko.remove(chain.organization)
    chain.run("ORGANIZATIONS")
    chain.run("MENU")
    assert calls() == []
    assert 'no longer lists its organization "Центр"' in chain.cli("status")
    assert (chain.imported(), chain.variant()["available"]) == (before, True)

    for entry in [*entries, chain.organization]:
        chain.iiko.put_back(entry)
    chain.run("ORGANIZATIONS")
    chain.run("MENU")
    assert chain.problems() == []


def test_a_sleeping_terminal_group_can_be_chosen(new_chain):
    chain = new_chain()
    chain.iiko.sleep(chain.account.organizations[0].terminal_group_ids[0])
    assert chain.connect().activate().problems() == []


def test_an_organization_that_the_key_has_lost_costs_no_other_its_stop_list(new_chain):
    chain = new_chain(3).connect().activate()
    chain.iiko.remove(chain.organizations[2])
    chain.iiko.stop(chain.organization, CAKE)
    chain.run("STOP_LIST")
    chain.shows(available=False)

    calls = chain.watch(STOPS)
    chain.run("STOP_LIST")
    assert sorted((len(c.body["organizationIds"]), c.status) for c in calls()) == [
        (1, 400),
        (2, 200),
    ]
