"""Launches on the whole stack: by the real clock, and through nginx."""

import signal
from datetime import UTC, datetime, timedelta
from threading import Event, Thread

import httpx2
import psycopg
import pytest

from tests.access import chains
from tests.access.people import PASSWORD, Person, error, result
from tests.servers import eventually, running_stack

CHANGES = 200


def inside(editor, launch_id, call, **args):
    return editor.call("in_launch", launch_id=launch_id, call=call, args=args)


def test_a_link_previews_while_an_editor_holds_the_catalog(stack, admin, anonymous, chain):
    launch_id = admin.call("save_launch", fields={"name": "Preview"})["id"]
    slug = chain.restaurant["slug"]
    menu = admin.call("preview_menu", restaurant_id=chain.restaurant_id, with_drafts=False)
    where = {"product_id": menu["products"][0]["id"]}
    version = admin.row("products", id=where["product_id"])["version"]
    inside(admin, launch_id, "save_product", **where, version=version, fields={"name": "Previewed"})
    link = admin.call("make_launch_link", launch_id=launch_id)
    asked = {"token": link["token"], "document": "menu", "restaurant": slug}

    def preview():
        return anonymous.request("POST", "/api/v1/preview", json=asked)

    with psycopg.connect(stack.dsn) as editing:
        editing.execute("select catalog.lock_edits()")
        assert "Previewed" in {product["name"] for product in result(preview())["products"]}
    admin.call("delete_launch", launch_id=launch_id, version=0)
    assert error(preview()) == (404, "PREVIEW_EXPIRED", "token")


class Guests(Thread):
    """Reads every menu without a pause, and notes how much of the launch each reply had."""

    def __init__(self, url, slugs):
        super().__init__(daemon=True)
        self.guest, self.slugs, self.done = Person(url), slugs, Event()
        self.seen = {slug: [] for slug in slugs}

    def run(self):
        while not self.done.wait(0.05):
            for slug in self.slugs:
                try:
                    reply = self.guest.get("/api/v1/menu", restaurant=slug)
                except httpx2.TransportError:
                    continue
                if reply.is_success:
                    launched = sum(p["subtitle"] == "New" for p in reply.json()["products"])
                    self.seen[slug].append((launched, datetime.now(UTC)))

    def all_see(self, count):
        return all(seen and seen[-1][0] == count for seen in self.seen.values())


@pytest.mark.deep
@pytest.mark.parametrize("mishap", ["none", "stopped over its time", "killed in mid-step"])
def test_a_launch_of_200_changes_shows_whole_in_every_menu(stack, iiko, mishap):
    with running_stack(stack.extra_env) as own:
        admin = Person(own.url, "admin", "first@example.com")
        own.cli("admin", "create", admin.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
        admin.sign_in().call("set_setting", key="require_image", value="false")
        chain = chains.new_chain(admin, iiko, 3)
        for number in range(CHANGES):
            iiko.add_dish(chain.key, f"Блюдо №{number}", 100 + number, "Десерты")
        for restaurant_id in chain.restaurant_ids:
            chain.owner.call("activate_restaurant", restaurant_id=restaurant_id)
        eventually(lambda: all(row["ok_dishes"] for row in admin.rows("restaurants")))
        slugs = [row["slug"] for row in admin.rows("restaurants")]
        assert own.cli("bootstrap", slugs[0], "--publish").returncode == 0

        launch_id = admin.call("save_launch", fields={"name": "Spring"})["id"]
        products = result(admin.get("products", name="like.Блюдо*"))
        for product in products:
            where = {"product_id": product["id"], "version": product["version"]}
            inside(admin, launch_id, "save_product", **where, fields={"subtitle": "New"})
        assert admin.row("launches")["change_count"] == CHANGES

        guests = Guests(own.url, slugs)
        guests.start()
        eventually(lambda: guests.all_see(0))
        due = datetime.now(UTC) + timedelta(seconds=20)
        admin.call(
            "save_launch", launch_id=launch_id, version=0, fields={"starts_at": due.isoformat()}
        )
        admin.call("set_launch_status", launch_id=launch_id, version=1, status="SCHEDULED")
        if mishap == "stopped over its time":
            own.__exit__()
            eventually(lambda: datetime.now(UTC) > due)
            own.__enter__()
        elif mishap == "killed in mid-step":
            kill_in_mid_step(own)
        eventually(lambda: guests.all_see(CHANGES), 180)
        guests.done.set()
        guests.join()

        for seen in guests.seen.values():
            assert list(dict.fromkeys(count for count, _ in seen)) == [0, CHANGES]
            assert all(at >= due for count, at in seen if count)
        assert admin.row("launches")["status"] == "LIVE"


def kill_in_mid_step(stack):
    """Kills the start when its rows are written and its content is not yet rendered."""
    waiting = """select pg_terminate_backend(pid) from pg_stat_activity
                 where pg_backend_pid() = any(pg_blocking_pids(pid)) and query like '%handle_event%'
                     and clock_timestamp() > (select due_at from launch.list_steps())"""
    with psycopg.connect(stack.dsn) as holder:
        holder.execute("select pg_advisory_xact_lock(hashtextextended('storefront content', 0))")

        def is_killed():
            holder.execute("select pg_stat_clear_snapshot()")
            return holder.execute(waiting).fetchall()

        eventually(is_killed)
        stack.signal("worker", signal.SIGKILL)
