"""Random edits among imports and stops, undone back to the same catalog.

MODEL_SEEDS=100 tries more of them.
"""

import json
import os
import re
from random import Random

import psycopg
import pytest
from psycopg import sql

from tests.servers import ROOT

SEEDS = range(int(os.environ.get("MODEL_SEEDS", 2)))
STEPS = 40
# Listed apart from platform.changeable_table, so that a slip there shows here.
CURATED = """
    attribute attribute_value badge category grid grid_item grid_product_item option
    option_iiko_binding product product_attribute_value product_badge product_image product_option
    product_tag product_variant tag variant_axis variant_option
"""
NOT_CONTENT = ["version", "created_at", "updated_at", "published_at"]
# So few that rows often take over one another's names.
WORDS = ["a", "b", "c", "d"]
EXTRAS = [f"Extra {word}" for word in WORDS]
IMPORT = """
    select t.import(t.dishes() || array(select t.dish(n, %s) from unnest(%s::text[]) n)),
        t.stop(jsonb_build_object('Hawaii', %s::integer))
"""


@pytest.fixture(scope="module")
def db(database):
    helpers = [
        (ROOT / "tests/db" / name).read_text()
        for name in ("support.psql", "catalog/office.psql", "media/files.psql")
    ]
    helpers[0] = helpers[0][helpers[0].index("create function") :]
    with psycopg.connect(database, autocommit=True) as db:
        db.execute("set app.settings.master_key = 'a master key for tests'")
        db.execute("select platform.set_setting('require_image', 'false')")
        db.execute("create schema t;" + re.sub(r"(?m)^\\.*", "", "".join(helpers)))
        db.execute("select t.restaurant(), t.publish(t.dishes())")
        db.execute("select t.store(n, 2400, 1600) from unnest(%s::text[]) n", [WORDS])
        yield db


class Editor:
    def __init__(self, db, seed):
        self.db, self.random, self.seed = db, Random(seed), seed
        self.requests = 0

    def value(self, query, *parameters):
        return self.db.execute(query, parameters).fetchone()[0]

    def catalog(self):
        rows = "select '{0}' || (to_jsonb(r) - %(hidden)s::text[])::text from catalog.{0} r"
        query = " union all ".join(map(rows.format, CURATED.split()))
        return {row for (row,) in self.db.execute(query, {"hidden": NOT_CONTENT})}

    def call(self, name, *arguments):
        """Gives the request's id, or None if a rule refused it. Any other error fails the test."""
        self.requests += 1
        request_id = f"{self.seed}-{self.requests}"
        texts = [json.dumps(a) if isinstance(a, dict) else a for a in arguments]
        query = sql.SQL("select {}({})").format(
            sql.Identifier(name),
            sql.SQL(", ").join(sql.Literal(None if a is None else str(a)) for a in texts),
        )
        try:
            with self.db.transaction():
                self.value("select set_config('vitrina.request_id', %s, true)", request_id)
                self.value("select t.request(%s)", query.as_string(self.db))
        except psycopg.Error as error:
            if not error.sqlstate.startswith("PT4"):
                raise
            self.refusal = error.diag.message_hint
            return None
        return request_id

    def ids(self, table):
        return self.value(f"select array(select id from {table} order by id)")

    def some(self, table):
        return [id for id in self.ids(table) if self.random.random() < 0.5]

    def one(self, table):
        return self.random.choice(self.ids(table) or [None])

    def at_version(self, kind, id=None):
        id = id or self.one(f"catalog.{kind}")
        return id, self.value(f"select min(version) from catalog.{kind} where id = %s", id)

    def part_of(self, **fields):
        return dict(self.random.sample([*fields.items()], min(len(fields), 2)))

    def word(self):
        return self.random.choice(WORDS)

    def product(self):
        fields = self.part_of(
            slug=self.word(),
            description=self.random.choice([None, *WORDS]),
            primary_category_id=self.one("catalog.category"),
            tag_ids=self.some("catalog.tag"),
            attribute_value_ids=self.some("catalog.attribute_value"),
            option_ids=self.some("catalog.option")[::-1],
            images=[{"media_id": id} for id in self.some("media.file")],
        )
        if self.random.random() < 0.15:
            return self.call("save_product", fields | {"name": self.word()})
        return self.call("save_product", fields, *self.at_version("product"))

    def bulk(self):
        ids = self.some("catalog.product")
        versions = [self.at_version("product", id)[1] for id in ids]
        changes = self.part_of(
            status=self.random.choice(["DRAFT", "PUBLISHED", "ARCHIVED"]),
            add_category_ids=self.some("catalog.category"),
            remove_category_ids=self.some("catalog.category"),
            add_badge_ids=self.some("catalog.badge"),
        )
        lists = ("{" + ",".join(map(str, numbers)) + "}" for numbers in (ids, versions))
        return self.call("edit_products", *lists, changes)

    def label(self):
        kind = self.random.choice(["tag", "badge", "attribute", "attribute_value", "category"])
        fields = {"name": self.word()} | {
            "tag": {"slug": self.word()},
            "attribute_value": {"attribute_id": self.one("catalog.attribute")},
            "category": {"parent_id": self.random.choice([None, self.one("catalog.category")])},
        }.get(kind, {"code": self.word()})
        edited = self.at_version(kind) if self.random.random() < 0.4 else ()
        return self.call(f"save_{kind}", fields, *edited)

    def delete(self):
        kind = self.random.choice(["tag", "badge", "attribute", "category", "grid", "option"])
        return self.call(f"delete_{kind}", *self.at_version(kind))

    def grid(self):
        items = [{"product_id": id} for id in self.ids("catalog.product")]
        self.random.shuffle(items)
        card = {"type": "card", "title": self.word(), "image_id": self.one("media.file")}
        return self.call("save_grid", {"items": [card, *items]}, *self.at_version("grid"))

    def variant(self):
        id = self.one("catalog.product_variant")
        owner = self.value("select min(product_id) from catalog.product_variant where id = %s", id)
        owner, version = self.at_version("product", owner)
        match self.random.randrange(4):
            case 0:
                return self.call("delete_variant", id, version)
            case 1:
                dish = self.value("select t.id(%s)", self.random.choice(EXTRAS))
                return self.call("add_variant", owner, version, dish)
        fields = self.part_of(is_default=True, name=self.word(), enabled=self.random.random() < 0.7)
        return self.call("update_variant", id, version, fields)

    def bootstrap(self):
        return self.call("draft_catalog", self.value("select t.restaurant_id()"))

    def meanwhile(self, extras):
        """What iiko and the kitchen do, which no undo takes back."""
        self.price, balance = self.random.randrange(100, 900), self.random.randrange(2)
        self.db.execute(IMPORT, [self.price, extras, balance])

    def edit_at_random(self):
        """Gives each edit that changed something: its id, and the time and catalog before it."""
        weights = {
            self.product: 6, self.bulk: 3, self.label: 6, self.delete: 2, self.grid: 1,
            self.variant: 4, self.bootstrap: 0.5,
        }  # fmt: skip
        edits = []
        self.meanwhile(EXTRAS)
        for edit in self.random.choices([*weights], [*weights.values()], k=STEPS):
            moment, before = self.value("select now()"), self.catalog()
            if (request_id := edit()) and self.catalog() != before:
                edits.append((request_id, moment, before))
            if self.random.random() < 0.1:
                self.meanwhile(self.random.sample(EXTRAS, 3))
        self.meanwhile(EXTRAS)
        assert len(edits) > STEPS / 5
        return edits

    def must(self, name, *arguments):
        request_id = self.call(name, *arguments)
        assert request_id, self.refusal
        return request_id


@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits_among_imports_are_undone_back_to_the_same_catalog(db, seed):
    editor = Editor(db, seed)
    edits = editor.edit_at_random()
    edited = editor.catalog()

    # In any order, an undo is refused by a rule or works, and then can itself be undone.
    for request_id, _, _ in editor.random.sample(edits, 6):
        decisions = {"*": editor.random.choice(["keep", "overwrite"])}
        if undoing := editor.call("undo_request", request_id, decisions):
            editor.must("undo_request", undoing)
        assert editor.catalog() == edited

    _, moment, before = editor.random.choice(edits[: len(edits) // 2])
    restoring = editor.must("restore_catalog", moment)
    assert editor.catalog() == before
    editor.must("undo_request", restoring)
    assert editor.catalog() == edited

    for request_id, _, before in reversed(edits):
        editor.must("undo_request", request_id)
        assert editor.catalog() == before
    prices = """
        select array_agg(distinct price) from iiko_import.imported_dish where source_name = any(%s)
    """
    assert editor.value(prices, EXTRAS) == [editor.price]
