"""Pictures on their way from a folder or an editor to the published menu."""

import os
import re
import unicodedata
from io import BytesIO
from xml.etree import ElementTree

from PIL import Image

from tests.access.people import error
from tests.media.drawn import photo, video
from tests.media.hosts import running_host
from tests.servers import eventually


def attached(site):
    query = """
        select p.slug, array_agg(i.role || ' ' || f.original_name order by i.position) as images
        from catalog.product p join catalog.product_image i on i.product_id = p.id
        join media.file f on f.id = i.media_id where p.slug <> 'vilka' group by p.slug
    """
    return {row["slug"]: row["images"] for row in site.db.rows(query)}


def add(site, folder):
    """What `images add` prints: who got each file, its summary, and why it left the rest."""
    output = site.cli("images", "add", folder)
    given, summary, left = re.split(r"(Attached \d+ of \d+ files\.)\n", output)
    rows = (line.rsplit(maxsplit=2) for line in given.splitlines()[1:])
    reasons = dict(line.split(maxsplit=1) for line in left.splitlines()[1:])
    return {name: (slug, role) for name, slug, role in rows}, summary, reasons


def served(chain, slug):
    return next((p for p in chain.menu()["products"] if p["slug"] == slug), None)


def test_a_folder_of_pictures_named_as_people_name_them_ends_in_a_published_menu(
    site, chain, tmp_path
):
    assert "Published 0 products" in chain.bootstrapped
    assert "vitrina images add" in chain.bootstrapped
    sku = site.db.value("select sku from iiko_import.dish where name = 'Тирамису'")
    from_a_mac = unicodedata.normalize("NFD", "Греческий  салат.jpeg")
    for slug in ("soup-a", "soup-b"):
        site.admin.call("save_product", fields={"name": "Суп", "slug": slug})
    wanted = {
        "margarita": ["MAIN маргарита.JPG", "GALLERY Маргарита-2.jpg", "GALLERY Маргарита-10.jpg"],
        "kartofel-fri": ["MAIN kartofel_fri.png", "GALLERY Картофель фри (2).jpg"],
        "naggetsy": ["HOVER naggetsy_hover.jpg", "MAIN НАГГЕТСЫ.jpg"],
        "grecheskiy-salat": [f"MAIN {from_a_mac}"],
        "tiramisu": [f"MAIN {sku}.jpg"],
    }
    (tmp_path / "Фото/__MACOSX").mkdir(parents=True)
    for image in (image for images in wanted.values() for image in images):
        (tmp_path / "Фото" / image.split(" ", 1)[1]).write_bytes(photo())
    for clutter in (".DS_Store", "Thumbs.db", "Фото/._Морс.jpg", "Фото/__MACOSX/Морс.jpg"):
        (tmp_path / clutter).write_bytes(b"clutter")
    left = {
        "IMG_0042.jpg": (photo(64, 64), "No product has"),
        os.fsdecode("Морс.jpg".encode("cp1251")): (photo(64, 64), "No product has"),
        "Суп.jpg": (photo(64, 64), "soup-a, soup-b"),
        "Пепперони.jpg": (photo(300, 200), "at least 640×640 pixels, and the picture is 300×200"),
        "Морс.jpg": (photo()[:2000], "cut off"),
        "Чизкейк.jpg": (b"", "empty"),
        "прайс.txt": (b"prices", "not a picture"),
    }
    for name, (data, _) in left.items():
        (tmp_path / name).write_bytes(data)

    for _ in range(2):
        got, summary, reasons = add(site, tmp_path)
        assert summary == "Attached 9 of 16 files."
        assert got["Фото/naggetsy_hover.jpg"] == ("naggetsy", "HOVER")
        for name, (_, words) in left.items():
            assert words in reasons[name.encode(errors="replace").decode()]
        assert attached(site) == wanted

    assert "Published 5 products" in chain.cli("bootstrap", chain.slug, "--publish")
    for preset in served(chain, "margarita")["images"][0]["presets"].values():
        assert all(site.get(f"{preset['src']}.{e}").is_success for e in ("avif", "webp", "jpg"))

    feed = site.get(f"/api/v1/feed?restaurant={chain.slug}")
    assert feed.headers["Content-Type"] == "application/xml; charset=utf-8"
    assert feed.content.startswith(b"<?xml")
    pictures = {picture.text for picture in ElementTree.fromstring(feed.content).iter("picture")}
    assert len(pictures) == 5
    for address in pictures:
        assert address.startswith(site.stack.url)
        picture = Image.open(BytesIO(site.get(address.removeprefix(site.stack.url)).content))
        assert (picture.format, min(picture.size) >= 400) == ("JPEG", True)
    again = site.get(
        f"/api/v1/feed?restaurant={chain.slug}", **{"If-None-Match": feed.headers["ETag"]}
    )
    assert again.status_code == 304


def test_a_folder_never_leaves_the_main_image_to_chance(site, chain, tmp_path):
    for slug in ("rustic", "hunter", "linked"):
        site.admin.call("save_product", fields={"name": slug, "slug": slug})
    folder = tmp_path / "photos"
    for name, data in {
        "photos/rustic.jpg": photo(),
        "photos/old/rustic.jpg": photo(),
        "photos/hunter.jpg": photo(64, 64),
        "photos/hunter-2.jpg": photo(),
        "photos/empty.jpg": b"",
        "photos/Icon\r": b"",
        "elsewhere/linked.jpg": photo(),
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    for name, target in {"more": "../elsewhere", "up": "..", "gone": "../nowhere"}.items():
        (folder / name).symlink_to(target)

    got, summary, reasons = add(site, folder)
    assert got == {"hunter-2.jpg": ("hunter", "GALLERY"), "more/linked.jpg": ("linked", "MAIN")}
    assert summary == "Attached 2 of 7 files."
    assert "same place in rustic as old/rustic.jpg." in reasons["rustic.jpg"]
    assert "same place in rustic as rustic.jpg." in reasons["old/rustic.jpg"]
    assert reasons["empty.jpg"].strip() == "The file is empty."
    assert "cannot be read" in reasons["gone"]

    (folder / "hunter.jpg").write_bytes(photo())
    (folder / "old/rustic.jpg").unlink()
    assert add(site, folder)[0] == got | {
        "hunter.jpg": ("hunter", "MAIN"),
        "rustic.jpg": ("rustic", "MAIN"),
    }


def test_an_editor_attaches_a_picture_recrops_it_and_cannot_delete_it(site, chain):
    admin, file_id = site.admin, site.ready(photo(700, 640))

    def save(*file_ids):
        product = admin.row("products", slug="vilka")
        fields = {"images": [{"media_id": each} for each in file_ids]}
        return admin.post(
            "save_product", product_id=product["id"], version=product["version"], fields=fields
        )

    def card():
        product = served(chain, "vilka")
        return product and product["images"][0]["presets"]["card"]["src"]

    assert error(save(site.ready(photo(64, 64))))[:2] == (422, "IMAGE_TOO_SMALL")
    assert save(file_id).is_success
    site.db.rows(
        "select catalog.set_product_status(array[id], 'PUBLISHED') from catalog.product"
        " where slug = 'vilka'"
    )
    before = eventually(card)
    assert error(save())[0] == 422
    assert error(admin.post("delete_media", file_id=file_id))[:2] == (409, "IN_USE")
    assert [(u["kind"], u["name"]) for u in site.file(file_id)["uses"]] == [("product", "Вилка")]

    admin.call("update_media", file_id=file_id, changes={"focal_x": 0})
    eventually(lambda: card() != before)
    assert site.get(card() + ".avif").is_success

    category_id = admin.row("products", slug="vilka")["category_ids"][0]
    grid = admin.row("grids", id=admin.row("categories", id=category_id)["grid_id"])
    data = video("mp4", (400, 400), frames=3)
    items = [*grid["items"], {"type": "video", "video_id": site.ready(data, "video")}]
    admin.call("save_grid", grid_id=grid["id"], version=grid["version"], fields={"items": items})
    [item] = eventually(
        lambda: [i for c in chain.menu()["categories"] for i in c["grid"] if i["type"] == "video"]
    )
    assert site.get(item["video"]["src"]).content[4:8] == b"ftyp"
    assert site.get(item["image"]["presets"]["card"]["src"] + ".jpg").is_success


def test_a_new_dish_is_published_with_iikos_picture_and_a_bad_one_costs_only_itself(site, chain):
    states = {"Кулебяка": "good", "Расстегай": "dead", "Курник": "small", "Шаньга": "good"}
    for name, state in states.items():
        chain.iiko.set_picture(chain.iiko.add_dish(name, 300, "Закуски"), state)
    with running_host() as forbidden:
        chain.iiko.set_picture("Шаньга", url=f"{forbidden.url}/a.png")
        chain.cli("sync", chain.slug)
        output = chain.cli("bootstrap", chain.slug, "--publish")
        assert forbidden.asked == []
    assert set(re.findall(r"Picture not copied \(1\): (.*)\n  (\w+)", output)) == {
        ("The picture's host answered 404.", "Расстегай"),
        ("This place needs at least 640×640 pixels, and the picture is 40×40.", "Курник"),
        ("The picture's address is not an HTTPS one.", "Шаньга"),
    }
    [image] = served(chain, "kulebyaka")["images"]
    assert site.get(image["presets"]["card"]["src"] + ".webp").is_success

    chain.iiko.set_picture("Расстегай")
    chain.cli("sync", chain.slug)
    assert "pictures for 1 products" in chain.cli("images", "copy")
    assert attached(site)["rasstegay"] == ["MAIN Расстегай"]
    site.idle()
    assert site.db.rows("table media.missing_rendition") == []


def test_an_editors_upload_goes_before_copies_that_were_queued_earlier(site):
    with site.blocked() as reached:
        site.send(photo(64, 64))
        reached()
        copied = site.db.value(
            "select media.receive_upload(%s, 'image', null, '{option}')", photo(64, 64)
        )
        uploaded = site.send(photo(64, 64))
    site.idle()
    by_turn = "select file_id from media.rendition where file_id = any(%s) order by age(xmin) desc"
    assert site.db.value(by_turn, [copied, uploaded]) == uploaded
