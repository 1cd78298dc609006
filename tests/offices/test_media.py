"""The media library."""

from io import BytesIO

import httpx2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.access.people import result, unique
from tests.browser.visitor import MARKUP
from tests.media import drawn
from tests.servers import eventually

pytestmark = pytest.mark.deep


def as_file(name, data, kind="image/jpeg"):
    return {"name": name, "mimeType": kind, "buffer": data}


def finished(admin, file_id):
    file = admin.row("media", id=file_id)
    return file["state"] == "READY" and not file["is_rendering"] and file


def test_several_files_upload_and_the_bad_ones_say_why(stack, admin, visit):
    visitor = visit(stack).resume(admin)
    page, batch = visitor.page, unique("batch")
    page.goto(f"/admin/media?q={batch}")
    files = [
        as_file(f"{batch} {MARKUP}.jpg", drawn.photo(200, 170)),
        as_file(f"{batch} notes.jpg", batch.encode()),
        as_file(f"{batch} clip.webm", drawn.video("webm", size=(160, 100), frames=3), "video/webm"),
        as_file(f"{batch} empty.jpg", b""),
    ]
    uploads = page.get_by_role("region", name="Uploads")
    with visitor.refused(422):
        page.locator("input[type=file]").set_input_files(files)
        expect(uploads.get_by_role("status")).to_have_text("Ready: 2 of 4Refused: 2")
    reason = admin.row("media", original_name=f"{batch} notes.jpg")["error"]
    expect(uploads.get_by_role("listitem").filter(has_text="notes.jpg")).to_contain_text(reason)
    expect(uploads.get_by_role("listitem").filter(has_text="empty.jpg")).to_contain_text("is empty")
    expect(page.locator(".file-tile img")).to_have_count(2)
    assert admin.row("media", original_name=f"{batch} clip.webm")["kind"] == "video"
    visitor.inspect("media")

    page.get_by_role("button", name=MARKUP).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(files[0]["name"])
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".file-tile")).to_have_count(1)
    assert not admin.rows("media", original_name=files[0]["name"])

    page.get_by_role("link", name="Picture sizes").click()
    page.get_by_role("button", name="Add a size").click()
    for label in ("Width, px", "Height, px", "Least source width", "Least source height"):
        page.get_by_label(label).fill("50")
    page.get_by_label("Name in the API").fill("card")
    with visitor.refused(409):
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("There is a size with this name.")).to_be_visible()
    assert admin.row("presets", name="card")["width"] != 50
    visitor.inspect("presets")


def test_a_focal_point_and_a_crop_change_the_renditions(stack, admin, visit):
    scene = drawn.marked(760, 300)
    sent = admin.request("POST", "rpc/upload_image", content=drawn.saved(scene))
    file_id = result(sent)["id"]
    visitor = visit(stack).resume(admin)
    page = visitor.page
    page.goto(f"/admin/media/{file_id}")

    def saved_thumb():
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("Unsaved changes")).to_be_hidden()
        file = eventually(lambda: finished(admin, file_id))
        url = file["pictures"]["thumb"]["url"]
        expect(page.get_by_role("button", name="Thumbnail").locator("img")).to_have_attribute(
            "src", url
        )
        return file, Image.open(BytesIO(httpx2.get(stack.url + url, trust_env=False).content))

    area = page.locator(".focal-area")
    area.locator("img").evaluate("(image) => image.decode()")
    shown = area.bounding_box()
    area.click(position={"x": shown["width"] * 0.2, "y": shown["height"] / 2})
    point = page.get_by_role("slider", name="Focal point")
    point.press("Shift+ArrowRight")
    expect(point).to_have_attribute("aria-valuetext", "30% from the left, 50% from the top")
    page.get_by_label("alt text").fill(MARKUP)
    file, thumb = saved_thumb()
    assert (file["focal_x"], file["alt"]) == (0.3, MARKUP)
    assert drawn.shows(thumb, scene, (78, 0, 378, 300))
    visitor.inspect("file")

    page.get_by_role("button", name="Thumbnail").click()
    expect(page.get_by_role("application", name="Crop area")).to_be_visible()
    for _ in range(10):
        page.get_by_role("slider", name="Zoom").press("ArrowRight")
    page.get_by_role("application", name="Crop area").press("ArrowLeft")
    file, thumb = saved_thumb()
    crop = file["crops"]["thumb"]
    assert list(file["crops"]) == ["thumb"]
    assert crop["width"] == crop["height"] < 300
    box = (crop["x"], crop["y"], crop["x"] + crop["width"], crop["y"] + crop["height"])
    assert drawn.shows(thumb, scene, box)
    visitor.inspect("crop")
