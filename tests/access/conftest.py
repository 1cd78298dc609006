"""One real stack and simulator for all these tests. A test makes whatever it means to change."""

import psycopg
import pytest
from psycopg.rows import dict_row

from tests.access import chains
from tests.access.people import PASSWORD, Person
from tests.access.pizzerias import Pizzeria, quick_publishing
from tests.messages.chats import link_chat
from tests.servers import eventually, running_stack
from tests.simulator import harness
from vitrina.demo.simulators.messages import credentials


@pytest.fixture(scope="session")
def iiko():
    with harness.simulator() as control:
        yield control


@pytest.fixture(scope="session")
def stack(iiko):
    env = {
        **{f"VITRINA_{service}_URL": iiko.url for service in ("IIKO", "YOOKASSA", "OFD")},
        **credentials.environment(iiko.url),
        "VITRINA_IIKO_APP_ID": harness.APP_ID,
        "VITRINA_IIKO_CLIENT_SECRET": harness.SECRET,
        "VITRINA_IIKO_RETRY_DELAY": "0",
        "VITRINA_TRUSTED_PROXIES": "127.0.0.1",
        "VITRINA_RATE_LIMIT": "1",
        "VITRINA_RATE_LIMIT_EXEMPT": "127.0.0.1, 10.0.0.0/8",
        "PGRST_DB_TX_END": "commit-allow-override",
        "no_proxy": "127.0.0.1",
    }
    with running_stack(env) as running:
        assert running.cli("config", "set", "require_image", "false").returncode == 0
        yield running


@pytest.fixture(scope="session")
def sql(stack):
    """Runs a statement as the database's owner, unaudited, and returns its rows."""

    def run(statement, *parameters):
        options = "-c vitrina.actor=system"
        with psycopg.connect(stack.dsn, row_factory=dict_row, options=options) as connection:
            cursor = connection.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else None

    return run


@pytest.fixture(scope="session")
def admin(stack):
    """The first administrator, and between tests the only one."""
    person = Person(stack.url, "admin", "first@example.com")
    done = stack.cli("admin", "create", person.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
    assert done.returncode == 0, done.stderr
    person.id = person.sign_in().row("me")["id"]
    return person


@pytest.fixture
def anonymous(stack):
    return Person(stack.url)


@pytest.fixture(scope="session")
def new_chain(admin, iiko):
    return lambda restaurants=1, **account: chains.new_chain(admin, iiko, restaurants, **account)


@pytest.fixture(scope="session")
def chain(new_chain, admin, stack, sql):
    """Has a row in every view of a franchisee's data. Read it, or rehearse calls on it."""
    full = new_chain().open()
    organization = full.restaurant["organization_id"]
    assert stack.cli("bootstrap", full.restaurant["slug"], "--publish").returncode == 0
    hidden = {"product_id": full.product_id, "restaurant_id": full.restaurant_id}
    admin.call("hide_product", **hidden, reason="Seasonal")
    full.iiko.reprice(full.key, "Морс 0,5 л", 0)
    full.set_secret("YOOKASSA", full.key, shop_id="123456")
    full.iiko.corrupt(full.key, "Картофель фри", "price", -1)
    full.iiko.add_dish(full.key, "Чизкейк!", 300, "Десерты")
    full.iiko.stop(full.key, organization, "Морс 0,5 л", notify=False)
    full.sync()
    full.shrink()
    eventually(lambda: full.owner.rows("stops") and full.owner.rows("incidents"))
    link_chat(full.owner, full.iiko)
    eventually(lambda: full.owner.rows("delivery_rules"))
    sql(
        """update iiko_import.delivery_rule set fee_product_id = gen_random_uuid()
           where restaurant_id = %s""",
        full.restaurant_id,
    )
    coded = {"name": "Leaflets", "kind": "PERCENT", "percent": 5, "needs_code": True}
    promotion = full.owner.call("save_promotion", fields=coded)
    full.owner.call("make_codes", promotion_id=promotion["id"], count=1)
    sql(
        """with guest as (
               insert into customer.customer (phone) values ('+79990000077') returning id guest_id
           )
           insert into ordering.order (
               restaurant_id, service, total, currency, iiko_terminal_group_id, iiko_order_type_id,
               iiko_payment_type_id, payment_kind, payment_name, send_by, kitchen_status,
               customer_id
           ) select %s, 'PICKUP', 1, 'RUB', id, id, id, 'CASH', 'Cash', now(), 'COMPLETED',
               guest_id
           from gen_random_uuid() id, guest""",
        full.restaurant_id,
    )
    sql(
        """insert into payment.payment (
               shop_id, description, amount, currency, method, status, paid_amount
           ) select id, 'Lost in a restore', 1, 'RUB', 'SBP', 'PAID', 1
           from payment.shop where legal_entity_id = %s""",
        full.legal_entity_id,
    )
    sql("select payment.review_outdated()")
    sql(
        "insert into ordering.till_check (restaurant_id, error) values (%s, '{}')",
        full.restaurant_id,
    )
    return full


@pytest.fixture(scope="session")
def rival(new_chain):
    """Another franchisee, with an open restaurant. Read it, or rehearse calls on it."""
    other = new_chain().open()
    turned_on = {"restaurant_id": other.restaurant_id, "changes": {"is_enabled": True}}
    other.owner.call("configure_ordering", **turned_on)
    eventually(lambda: other.owner.row("order_settings")["is_open"])
    return other


@pytest.fixture(scope="module")
def new_pizzeria(new_chain, admin, sql):
    def open_pizzeria(places=1, brand=None, **account):
        return Pizzeria.open(new_chain(places, **account), admin, sql, brand)

    with quick_publishing(admin):
        yield open_pizzeria
