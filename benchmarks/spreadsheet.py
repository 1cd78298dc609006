"""Takes 2,400 products out to a workbook, and back with each one's description changed."""

import time
from pathlib import Path

import xlsxwriter
from python_calamine import CalamineWorkbook

from benchmarks import worker_import
from benchmarks.report import Figure
from benchmarks.rig import Rig, check

PRODUCTS = 2400
REPEATS = 3
# Copies of the sample chain's products, with their variants, options and a place in a category.
GROW = """
    with copy as (
        insert into catalog.product (name, slug, status)
        select p.name || ' ' || n, p.slug || '--' || n, 'PUBLISHED'
        from catalog.product p, generate_series(1, 100) n order by n, p.id
        limit %s - (select count(*) from catalog.product)
        returning id, split_part(slug, '--', 1) as slug
    )
    insert into catalog.product_variant
        (product_id, iiko_dish_id, iiko_size_id, variant_option_id, position, is_default)
    select c.id, v.iiko_dish_id, v.iiko_size_id, v.variant_option_id, v.position, v.is_default
    from copy c join catalog.product p using (slug)
    join catalog.product_variant v on v.product_id = p.id
"""
PLACE = """
    select catalog.place_products(array_agg(p.id), (select min(grid_id) from catalog.category))
    from catalog.product p where p.slug like '%--%'
"""
ATTACH_OPTIONS = """
    insert into catalog.product_option (product_id, option_id)
    select copy.id, o.option_id
    from catalog.product copy join catalog.product p on p.slug = split_part(copy.slug, '--', 1)
    join catalog.product_option o on o.product_id = p.id and p.id <> copy.id
"""


def run(rig: Rig) -> list[Figure]:
    worker_import.publish_catalog(rig)
    with rig.db.transaction():
        rig.db.execute(GROW, [PRODUCTS])
        rig.db.execute(PLACE)
        rig.db.execute(ATTACH_OPTIONS)
    rig.wait_until_idle()
    rig.db.execute("vacuum analyze")
    file = rig.folder / "catalog.xlsx"
    out, back = [], []
    for repeat in range(REPEATS):
        out.append(timed(rig, "export", file))
        describe_all(file, text := f"Описание {repeat}")
        back.append(timed(rig, "import", file))
        changed = rig.value("select count(*) from catalog.product where description = %s", text)
        check(changed == PRODUCTS, f"{changed} products were changed")
    variants = rig.value("select count(*) from catalog.product_variant")
    return [
        Figure(f"export, {PRODUCTS} products and {variants} variants", "s", out),
        Figure("import of all, until the menu shows it", "s", back),
        Figure("out and back", "s", [a + b for a, b in zip(out, back, strict=True)], 10),
    ]


def timed(rig: Rig, command: str, file: Path) -> float:
    started = time.perf_counter()
    rig.cli("catalog", command, str(file))
    return time.perf_counter() - started


def describe_all(file: Path, text: str) -> None:
    saved = CalamineWorkbook.from_path(file)
    sheets = {name: saved.get_sheet_by_name(name).to_python() for name in saved.sheet_names}
    header, *products = sheets["Products"]
    for row in products:
        row[header.index("Description")] = text
    with xlsxwriter.Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
