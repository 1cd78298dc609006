"""The journal, logs, metrics and status, and the secrets that none of them may hold."""

import gzip
import io
import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.simulator.harness import SECRET
from tests.sync.chain import CAKE, HTTP, MASTER_KEY, STOPS, TOKEN, V3
from vitrina.worker import raw_replies


def metrics(stack):
    headers = {"Authorization": f"Bearer {stack.saved['VITRINA_METRICS_TOKEN']}"}
    return HTTP.get(f"{stack.url}/metrics", headers=headers).raise_for_status().text


def samples(stack):
    lines = (line.split() for line in metrics(stack).splitlines() if not line.startswith("#"))
    return {name: float(value) for name, value in lines}


def kept_replies(stack, job="*"):
    return sorted(Path(stack.env["VITRINA_IIKO_REPLY_FOLDER"]).glob(f"{job}-*.gz"))


def test_the_journal_has_every_job_with_its_trigger_and_counts(chain):
    chain.iiko.reprice(CAKE, 300)
    run = chain.run("MENU")
    assert (run["trigger"], run["stats"]["updated"], run["stats"]["unchanged"]) == ("MANUAL", 1, 12)
    lines = [line.split() for line in chain.cli("runs").splitlines() if chain.name in line]
    assert sorted(line[4:7] for line in lines) == [
        ["MENU", "MANUAL", "SUCCESS"],
        ["MENU", "SCHEDULE", "SUCCESS"],
        ["MENU_LIST", "MANUAL", "SUCCESS"],
        ["ORGANIZATIONS", "MANUAL", "SUCCESS"],
        ["STOP_LIST", "SCHEDULE", "SUCCESS"],
        ["TERMINALS", "MANUAL", "SUCCESS"],
        ["ZONES", "SCHEDULE", "SUCCESS"],
    ]


def test_every_log_line_is_json_and_a_jobs_lines_carry_its_run_id(chain, stack):
    chain.iiko.fail(V3, status=400)
    run = chain.run("MENU")
    log = stack.log("worker").splitlines()
    assert [line for line in log if not line.startswith("{")] == []
    lines = map(json.loads, log)
    events = [line["event"] for line in lines if line.get("run_id") == run["id"]]
    assert events == ["iiko call", "job failed"]


def test_metrics_need_their_token_and_satisfy_promtool(chain, stack):
    assert HTTP.get(f"{stack.url}/metrics").status_code == 401
    subprocess.run(["promtool", "check", "metrics"], input=metrics(stack), text=True, check=True)


def test_metrics_count_calls_jobs_and_items(chain, stack):
    before = samples(stack)
    chain.iiko.reprice(CAKE, 300)
    chain.iiko.fail(V3, 2, status=503)
    run = chain.run("MENU")
    after = samples(stack)

    grown = {
        f'iiko_http_requests_total{{status="503",endpoint="{V3}"}}': 2,
        'iiko_sync_duration_seconds_count{job="MENU"}': 1,
        'iiko_sync_items_total{job="MENU",action="updated"}': 1,
    }
    assert {name: after[name] - before.get(name, 0) for name in grown} == grown
    fresh = after['iiko_last_success_timestamp{job="MENU"}']
    assert fresh == pytest.approx(run["started_at"].timestamp(), abs=0.001)


def test_without_a_worker_metrics_show_the_wait_and_commands_say_so(chain, stack, db, new_worker):
    db.rows("update platform.heartbeat set beat_at = now() - interval '1 hour'")
    db.rows("select platform.publish('catalog_changed')")
    assert "No worker is running" in chain.cli("sync", chain.slug, status=1)
    assert "worker: It is not running" in chain.cli("status")
    waiting = samples(stack)
    assert waiting['vitrina_queue_age_seconds{queue="menus"}'] >= 5
    assert waiting["vitrina_snapshot_lag_seconds"] >= 5

    db.rows("select platform.broadcast('tick')")
    new_worker()
    chain.idle()
    assert chain.runs("MENU")[-1]["trigger"] == "MANUAL"
    assert "not running" not in chain.cli("status")


def test_status_shows_each_restaurants_freshness(chain):
    chain.iiko.stop(chain.organization, CAKE)
    chain.run("STOP_LIST")
    chain.db.rows(
        "update iiko_import.sync_state set last_success_at = now() - interval '30 days'"
        " where (connection_id, job) = (%s, 'MENU')",
        chain.id,
    )
    row, problem = (
        line for line in chain.cli("status").splitlines() if re.match(rf" *{chain.slug}[ :]", line)
    )
    assert re.search(r"ACTIVE +30 days ago +\d+ s ago +13 ok, 1 stopped", row)
    assert "MENU is stale" in problem


def test_the_latest_raw_replies_are_kept_and_a_kept_one_can_be_imported(chain, stack):
    chain.iiko.reprice(CAKE, 300)
    runs = [chain.run("MENU")["id"] for _ in range(4)]
    kept = kept_replies(stack, "MENU")
    assert [file.name for file in kept] == [f"MENU-{run:012}-1.json.gz" for run in runs[1:]]
    requests = [json.loads(file.read_text()) for file in kept[0].parent.glob("MENU-*.request.json")]
    assert [(r["path"], r["body"]["organizationId"]) for r in requests] == [
        (V3, chain.organization)
    ] * 3

    chain.iiko.reprice(CAKE, 400)
    chain.run("MENU")
    chain.cli("import", chain.slug, kept[-1])
    assert chain.variant()["price"] == 30000


def test_each_call_of_one_job_is_kept(tmp_path):
    for reply in (b"types", b"streets"):
        raw_replies.keep(tmp_path, 1, "ORDER_TERMS", 7, {}, io.BytesIO(reply), [])
    kept = [gzip.decompress(file.read_bytes()) for file in sorted(tmp_path.glob("*.gz"))]
    assert kept == [b"types", b"streets"]


def test_a_secret_is_masked_wherever_it_lies_in_a_kept_reply():
    for length in range((1 << 20) - 7, (1 << 20) + 1):
        chunks = raw_replies.masked(io.BytesIO(b"." * length + b"hidden!"), [b"hidden"])
        assert b"".join(chunks)[length:] == b"[secret]!"


def test_no_secret_reaches_a_log_a_dump_a_message_a_command_or_a_kept_reply(new_chain, stack, db):
    chain = new_chain()
    wrong_key = f"wrong-{chain.key}"
    seen = [chain.cli("connect", chain.name, key=wrong_key, status=1)]
    seen.append(chain.cli("connect", chain.name))
    seen.append(chain.activate().cli("webhook", chain.name, stack.url))
    assert chain.iiko.stop(chain.organization, CAKE) == "200"
    chain.idle()

    [token] = chain.iiko.tokens()
    quoted = json.dumps({"errorDescription": f"{chain.key} {token}"})
    chain.iiko.fail(V3, status=400, body=quoted)
    assert "[secret] [secret]" in chain.run("MENU")["error"]
    chain.iiko.fail(V3, body=quoted)
    assert "[secret] [secret]" in chain.run("MENU")["error"]
    chain.iiko.fail(STOPS, status=401)
    chain.iiko.fail(TOKEN, status=400, body=json.dumps({"errorDescription": SECRET}))
    assert "[secret]" in chain.run("STOP_LIST")["error"]

    # A message for later stays on its queue, and so in the dump.
    db.rows("select iiko_import.request_job(%s, 'MENU', 'MANUAL', null, '60 s')", chain.id)
    dump = subprocess.run(["pg_dump", db.dsn], capture_output=True, text=True, check=True).stdout
    assert f'{{"job": "MENU", "connection_id": {chain.id}}}' in dump
    seen += [dump, stack.output, metrics(stack), chain.cli("status"), chain.cli("runs")]
    seen += [log.read_text() for log in stack.home.glob("logs/*")]
    seen += [gzip.decompress(file.read_bytes()).decode() for file in kept_replies(stack)]

    webhook_token = chain.iiko.webhook(chain.organization).token
    for secret in (chain.key, SECRET, MASTER_KEY, webhook_token, token):
        forms = secret, secret.encode().hex()
        assert [text[:80] for text in seen if any(form in text for form in forms)] == []
