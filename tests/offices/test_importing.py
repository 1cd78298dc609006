"""A content manager's files: a spreadsheet of the catalog, photos, and a list of guests."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.access.people import unique
from tests.browser.visitor import MARKUP, TOUCH, press, tap
from tests.media.drawn import photo


def choose(page, **files):
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )


def edited(data, **cells):
    """Sets cells of the first row, and saves as Russian Excel does."""
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    for heading, text in cells.items():
        rows[0][header.index(heading)] = text
    saved = io.StringIO()
    csv.writer(saved, delimiter=";").writerows([header, *rows])
    return saved.getvalue().encode("cp1251", errors="replace")


def new_product(admin):
    name = unique("Маргарита")
    return name, admin.call("save_product", fields={"name": name})["id"]


def test_a_filtered_export_is_edited_and_imported(visit, stack, admin):
    name, product_id = new_product(admin)
    visitor = visit(stack).resume(admin)
    page = visitor.page
    page.goto(f"/admin/products?q={name}&status=DRAFT")
    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="CSV file").click()
    data = download.value.path().read_bytes()

    page.get_by_role("link", name="From files").click()
    choose(page, **{"menu.csv": edited(data, Status=MARKUP, Description="Сыр")})
    expect(page.get_by_text("It must be one of: draft, published, archived.")).to_be_visible()
    expect(page.get_by_role("button", name="Apply")).to_be_disabled()
    visitor.inspect("import-bad-cells")

    choose(page, **{"menu.csv": edited(data, Description="=Сыр и томаты")})
    expect(page.get_by_text("=Сыр и томаты")).to_be_visible()
    press(page, "Apply")
    expect(page.get_by_text("Imported. Records changed: 1")).to_be_visible()
    assert admin.row("products", id=product_id)["description"] == "=Сыр и томаты"


def test_an_action_reaches_all_that_match_a_filter(visit, stack, admin, sql):
    tag = admin.call("save_tag", fields={"name": unique("Many")})["id"]
    sql(
        """with made as (
            insert into catalog.product (name, slug)
            select 'Many', concat('many-', %s::int, '-', n) from generate_series(1, 53) n
            returning id
        ) insert into catalog.product_tag select id, %s from made""",
        *(tag, tag),
    )
    page = visit(stack).resume(admin).page
    page.goto(f"/admin/products?tag={tag}")
    page.get_by_role("checkbox", name="Select Many").first.check()
    press(page, "Select all 53")
    expect(page.get_by_text("53 selected")).to_be_visible()
    press(page, "Archive")
    press(page.get_by_role("dialog"), "Archive")
    expect(page.get_by_role("dialog")).to_be_hidden()
    products = admin.get("products", tag_ids=f"cs.{{{tag}}}", select="status").json()
    assert products == [{"status": "ARCHIVED"}] * 53


@pytest.mark.deep
def test_a_file_joins_a_launch_on_a_phone(visit, stack, admin, tmp_path):
    name, product_id = new_product(admin)
    launch = admin.call("save_launch", fields={"name": (title := unique("Весна"))})
    stack.cli("catalog", "export", str(file := tmp_path / "menu.csv"))
    data = file.read_bytes().replace(name.encode(), f"{name} весенняя".encode(), 1)
    admin.call("save_product", product_id=product_id, version=0, fields={"subtitle": "Острая"})

    visitor = visit(stack, "ru-RU", **TOUCH).resume(admin)
    page = visitor.page
    page.goto("/admin/import")
    with visitor.refused(422):
        choose(page, **{"меню.xlsx": b"PK\x03\x04 cut short"})
        expect(page.get_by_text("Файл меню.xlsx не читается как книга Excel")).to_be_visible()
    choose(page, **{"меню.csv": data})
    expect(page.get_by_text("Осталось решить: 1")).to_be_visible()
    visitor.inspect("import-conflict")
    page.get_by_text("Оставить как сейчас").tap()
    visitor.choose("Когда применить", title)
    tap(page, "Применить")
    expect(page.get_by_text("Добавлено в запуск. Записей: 1")).to_be_visible()
    assert admin.row("products", id=product_id)["name"] == name
    assert admin.row("launches", id=launch["id"])["change_count"] == 1


@pytest.mark.deep
def test_photos_and_guests_are_imported_on_a_phone(visit, stack, admin, sql):
    name, product_id = new_product(admin)
    visitor = visit(stack, "ru-RU", **TOUCH).resume(admin)
    page = visitor.page
    page.goto("/admin/import/photos")
    names = [f"01. {name}.jpg", f"{name} — копия.jpg", "IMG_0042.jpg"]
    choose(page, **{file: photo(640 + n) for n, file in enumerate(names)})
    expect(page.get_by_text("Нашли свой товар: 2")).to_be_visible()
    expect(page.get_by_text("Товара с таким артикулом")).to_be_visible()
    visitor.inspect("import-photos")
    assert admin.row("products", id=product_id)["images"] == []
    tap(page, "Прикрепить")
    expect(page.get_by_text("Прикреплено 2 из 3")).to_be_visible()
    images = admin.row("products", id=product_id)["images"]
    assert [image["role"] for image in images] == ["MAIN", "GALLERY"]

    page.goto("/admin/guest-import")
    guests = "Телефон;Имя;Бонусы\n8 912 000-11-22;Алёна;5\n12;Ян;0\n"
    choose(page, **{"гости.csv": guests.encode("cp1251")})
    expect(page.get_by_text("Здесь должен быть один номер телефона.")).to_be_visible()
    visitor.inspect("import-guests")
    query = "select name from customer.customer where phone like '%9120001122'"
    assert sql(query) == []
    tap(page, "Загрузить")
    expect(page.get_by_text("Файл гости.csv загружен")).to_be_visible()
    assert sql(query) == [{"name": "Алёна"}]
