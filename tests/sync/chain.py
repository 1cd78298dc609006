"""A simulated iiko account and its connection on a running stack, as a test drives them."""

import secrets
from uuid import uuid4

import httpx2
import psycopg
from psycopg.rows import dict_row

from tests.contract import replies
from tests.servers import eventually

TOKEN = "/api/v2/access_token"
ORGANIZATIONS = "/api/1/organizations"
TERMINALS = "/api/1/terminal_groups"
MENU_LIST = "/api/2/menu"
V3 = "/api/menu/v3/by_id"
V2 = "/api/2/menu/by_id"
STOPS = "/api/1/stop_lists"
ZONES = "/api/1/delivery_restrictions"

MASTER_KEY = f"master-{secrets.token_hex(16)}"
CAKE = "Чизкейк"
HTTP = httpx2.Client(
    trust_env=False, timeout=60, headers={"Connection": "close"}, event_hooks=replies.HOOKS
)


class Database:
    """The owner's session. It connects again after the server has restarted."""

    def __init__(self, dsn):
        self.dsn, self.session = dsn, None

    def rows(self, query, *parameters):
        if self.session is None or self.session.closed:
            options = f"-c app.settings.master_key={MASTER_KEY}"
            self.session = psycopg.connect(
                self.dsn, autocommit=True, row_factory=dict_row, options=options
            )
        cursor = self.session.execute(query, parameters or None)
        return cursor.fetchall() if cursor.description else []

    def column(self, query, *parameters):
        return [next(iter(row.values())) for row in self.rows(query, *parameters)]

    def value(self, query, *parameters):
        return self.column(query, *parameters)[0]

    def settle(self):
        pending = "select 1 from platform.pending_event where caused_at <= now()"
        eventually(lambda: not self.rows(pending))

    def close(self):
        self.session.close()


class Account:
    """The simulator's control calls, bound to one key."""

    def __init__(self, control, key):
        self.control, self.key = control, key

    def __getattr__(self, name):
        return lambda *args, **options: getattr(self.control, name)(self.key, *args, **options)


class Chain:
    """Every chain has the same item ids, so one catalog serves them all."""

    def __init__(self, stack, db, control, restaurants=1, **options):
        self.stack, self.db = stack, db
        self.name, self.key = f"chain-{secrets.token_hex(4)}", f"key-{secrets.token_hex(16)}"
        self.iiko = Account(control, self.key)
        ids = [str(uuid4()) for _ in range(restaurants)]
        self.account = self.iiko.add_account(restaurants, seed=1, organization_ids=ids, **options)
        self.organizations = [organization.id for organization in self.account.organizations]
        self.organization = self.organizations[0]

    @property
    def id(self):
        return self.db.value("select franchise.find_connection(%s)", self.name)

    @property
    def slugs(self):
        query = "select slug from restaurant.restaurant where iiko_connection_id = %s order by id"
        return self.db.column(query, self.id)

    @property
    def slug(self):
        return self.slugs[0]

    def cli(self, *args, status=0, key=None, input=None):
        """Runs a command with this chain's key at hand, and returns all that it printed."""
        env = {"VITRINA_IIKO_KEY": self.key if key is None else key}
        done = self.stack.cli(*args, env=env, input=input)
        output = done.stdout + done.stderr
        assert (done.returncode, "Traceback" in output) == (status, False), output
        return output

    def connect(self, menu_api="v3"):
        self.db.rows(
            "select iiko_import.configure_connection(id, %s)"
            " from franchise.add_connection(%s, %s) id",
            *(menu_api, self.name, self.key),
        )
        self.idle()
        return self

    def activate(self):
        self.db.rows(
            "select iiko_import.activate_restaurant(id) from restaurant.restaurant"
            " where iiko_connection_id = %s",
            self.id,
        )
        self.idle()
        return self

    def ask(self, *jobs, trigger="MANUAL"):
        query = "select iiko_import.request_job(%s, job, %s) from unnest(%s::text[]) job"
        self.db.rows(query, self.id, trigger, list(jobs))

    def idle(self):
        """Waits until nothing of this key runs or is due, and the snapshots have caught up."""
        busy = """
            select 1 from iiko_import.planned_fetch w join iiko_import.sync_state s using (id)
            where w.connection_id = %s and (
                s.running_run_id is not null
                or w.due_at is not null and w.ready_at < now()
                    + case w.job when 'TILLS' then '0' else interval '20 seconds' end
            )
        """
        eventually(lambda: not self.db.rows(busy, self.id))
        self.db.settle()

    def run(self, job, trigger="MANUAL"):
        """Has a job done now, and returns its last row of the journal."""
        self.ask(job, trigger=trigger)
        self.idle()
        return self.runs(job)[-1]

    def runs(self, job):
        query = """
            select *, iiko_import.say_failure(error_code, error) as error
            from iiko_import.sync_run where (connection_id, job) = (%s, %s) order by id
        """
        return self.db.rows(query, self.id, job)

    def hold(self, job, path):
        """Starts a job whose reply iiko renders, and keeps until `iiko.clear_faults()`."""
        self.iiko.fail(path, delay=100)
        self.ask(job)
        eventually(lambda: any(call.ended is None for call in self.iiko.calls(path)))

    def watch(self, path=None):
        """A function that gives the calls made from now on."""
        before = len(self.iiko.calls(path))
        return lambda: self.iiko.calls(path)[before:]

    def problems(self):
        return self.db.column(
            "select code from iiko_import.connection_problem where connection_id = %s union"
            " select code from iiko_import.restaurant_problem where restaurant_id in"
            " (select id from restaurant.restaurant where iiko_connection_id = %s) order by 1",
            *(self.id, self.id),
        )

    def imported(self):
        query = """
            select d.* from iiko_import.imported_dish d
            join restaurant.restaurant r on r.id = d.restaurant_id
            where r.iiko_connection_id = %s order by d.id
        """
        return self.db.rows(query, self.id)

    def menu(self, slug=None):
        """Through nginx, which may keep it for a second."""
        url = f"{self.stack.url}/api/v1/menu?restaurant={slug or self.slug}"
        return HTTP.get(url).raise_for_status().json()

    def variant(self, product=CAKE, slug=None):
        products = self.menu(slug)["products"]
        return next((p["variants"][0] for p in products if p["name"] == product), None)

    def shows(self, slug=None, **fields):
        """Waits until the storefront shows the cake with these fields."""
        eventually(lambda: fields.items() <= (self.variant(slug=slug) or {}).items())

    def close(self):
        self.iiko.clear_faults()
        self.db.rows(
            "update restaurant.restaurant r set status = 'DISABLED'"
            " from franchise.iiko_connection k"
            " where k.id = r.iiko_connection_id and r.status = 'ACTIVE' and k.name like %s",
            self.name + "%",
        )
