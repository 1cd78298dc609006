"""What the database holds for each restaurant, indexes included."""

from benchmarks.report import Figure
from benchmarks.rig import Rig

PARTS = {
    "modifier links": "iiko_import.imported_dish_modifier",
    "dishes and modifiers": "iiko_import.imported_dish,iiko_import.imported_modifier",
    "snapshot and price list": "storefront.menu_snapshot,storefront.price_list",
    "offer, pages and search": "storefront.offered_variant,storefront.offered_option_set,"
    "storefront.menu_part,storefront.search_entry",
    "a day of the journal": "iiko_import.import_run,iiko_import.sync_run",
}


def run(rig: Rig) -> list[Figure]:
    query = "select sum(pg_total_relation_size(t)) from unnest(%s::regclass[]) t"
    sizes = {"the database": rig.value("select pg_database_size(current_database())")}
    sizes |= {
        f"of which {name}": rig.value(query, f"{{{tables}}}") for name, tables in PARTS.items()
    }
    restaurants = rig.value("select count(*) from restaurant.restaurant")
    return [
        Figure(f"{name}, for each restaurant", "MB", [int(size) / restaurants / 1e6])
        for name, size in sizes.items()
    ]
