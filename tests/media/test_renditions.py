"""What comes out of nginx, compared with what went in."""

import re

import pytest
from PIL import Image, ImageDraw

from tests.access.people import error
from tests.media import drawn
from tests.media.drawn import box_for, has_marked_corners, is_near, marked, saved, shows
from tests.media.site import FORMATS

# Every preset takes this, with little to spare.
LARGE = (2000, 1200)
WHOLE = (0, 0, *LARGE)


def every_rendition(site, file_id):
    presets, renditions = site.presets(), list(site.renditions(file_id))
    made = {(row["preset"], row["format"]) for row, _ in renditions}
    assert made == {(name, kind) for name in presets for kind in FORMATS}
    return [(presets[row["preset"]], row, image) for row, image in renditions]


def test_a_changed_preset_is_rendered_for_files_that_were_there(s3_site):
    file_id = s3_site.ready(drawn.photo(300, 200))
    before = s3_site.presets()["badge"]
    try:
        s3_site.admin.call("save_preset", **before | {"width": 45, "height": 45})
        s3_site.finished(file_id)
        assert {i.size for _, i in s3_site.renditions(file_id, preset="badge")} == {(45, 30)}
        assert {i.size for _, i in s3_site.renditions(file_id, preset="badge@2x")} == {(90, 60)}
    finally:
        s3_site.admin.call("save_preset", **before)
    assert error(s3_site.admin.post("save_preset", **before | {"fit": "stretch"}))[0] == 422


def test_the_comparison_notices_a_crop_that_is_a_little_off():
    scene = marked(*LARGE)
    card = scene.resize((400, 400), box=(400, 0, 1600, 1200))
    assert shows(card, scene, (400, 0, 1600, 1200))
    assert not shows(card, scene, (420, 0, 1620, 1200))


def test_every_rendition_is_upright_undistorted_bare_and_follows_the_crop(either):
    scene = marked(*LARGE)
    file_id = either.ready(saved(scene, orientation=6))
    for preset, row, image in every_rendition(either, file_id):
        left, top, right, bottom = box = box_for(preset, WHOLE)
        scale = min(preset["width"] / (right - left), preset["height"] / (bottom - top), 1)
        assert is_near(image.size, ((right - left) * scale, (bottom - top) * scale), 0.5), row[
            "url"
        ]
        assert shows(image, scene, box), (row["preset"], row["format"])
        assert not image.getexif()
        assert not {"exif", "xmp", "comment", "icc_profile"} & {
            k for k in image.info if image.info[k]
        }
        assert not any(word in row["bytes"] for word in (drawn.PRIVATE, b"Exif", b"xmpmeta"))

    either.admin.call("update_media", file_id=file_id, changes={"focal_x": 0.8, "focal_y": 0.1})
    either.finished(file_id)
    for preset, row, image in every_rendition(either, file_id):
        assert shows(image, scene, box_for(preset, WHOLE, (0.8, 0.1))), row["preset"]

    # An editor's own crop outranks the focal point.
    region = (200, 0, 1800, 1200)
    crop = dict(zip(("x", "y", "width", "height"), region, strict=True))
    with either.blocked():
        for slot in (name for name in either.presets() if "@" not in name):
            either.admin.call("set_crop", file_id=file_id, preset=slot, crop=crop)
    either.finished(file_id)
    for preset, row, image in every_rendition(either, file_id):
        assert shows(image, scene, box_for(preset, region)), (row["preset"], row["format"])


def test_every_rendition_is_srgb_and_transparent_or_else_white(either):
    scene = Image.new("RGBA", LARGE, (200, 100, 50, 255))
    ImageDraw.Draw(scene).rectangle((0, 0, 2000, 400), (0, 255, 0, 0))
    ImageDraw.Draw(scene).rectangle((0, 800, 2000, 1200), (0, 0, 0, 128))
    file_id = either.ready(saved(scene, "PNG", icc_profile=drawn.DISPLAY_P3))
    # The banner's box is the shallowest: it runs from 267 to 933.
    for _, row, image in every_rendition(either, file_id):
        rows = (1, image.height // 2, image.height - 2)
        clear, solid, half = (image.convert("RGBA").getpixel((image.width // 2, y)) for y in rows)
        assert is_near(solid, (215, 93, 31, 255), 6), (row["preset"], row["format"], solid)
        if row["format"] == "jpeg":
            assert is_near(clear + half, (255, 255, 255, 255, 127, 127, 127, 255), 10)
        else:
            assert is_near((clear[3], *half), (0, 0, 0, 0, 128), 10)


@pytest.mark.parametrize(
    ("kind", "orientations"),
    [("JPEG", range(1, 9)), ("HEIF", (3, 5, 6)), ("AVIF", (2, 7, 8)), ("WEBP", [6]), ("PNG", [8])],
)
def test_a_picture_stored_on_its_side_or_mirrored_comes_out_upright(either, kind, orientations):
    scene = marked()
    files = [saved(scene, kind, orientation) for orientation in orientations]
    if kind in ("HEIF", "AVIF"):
        assert all(b"irot" in data or b"imir" in data for data in files)
    for file_id in [either.send(data) for data in files]:
        file = either.finished(file_id)
        assert (file["width"], file["height"]) == scene.size
        assert all(has_marked_corners(i) for _, i in either.renditions(file_id, preset="option@2x"))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_crop_is_in_the_upright_pictures_pixels(site, orientation):
    scene = marked()
    file_id = site.ready(saved(scene, orientation=orientation))
    crop = {"x": 130, "y": 0, "width": 160, "height": 160}
    site.admin.call("set_crop", file_id=file_id, preset="thumb", crop=crop)
    site.finished(file_id)
    for _, image in site.renditions(file_id, preset="thumb"):
        assert shows(image, scene, (130, 0, 290, 160))


# Worked out from each space's published matrix and curve, not by the library under test.
COLOURS = {
    "P3 JPEG": ("RGB", (200, 100, 50), "JPEG", drawn.DISPLAY_P3, (215, 93, 31)),
    "P3 HEIC": ("RGB", (200, 100, 50), "HEIF", drawn.DISPLAY_P3, (215, 93, 31)),
    "P3 AVIF": ("RGB", (200, 100, 50), "AVIF", drawn.DISPLAY_P3, (215, 93, 31)),
    "Adobe RGB WebP": ("RGB", (200, 100, 50), "WEBP", drawn.ADOBE_RGB, (227, 100, 42)),
    "CMYK with a profile": ("CMYK", (255, 0, 0, 0), "JPEG", drawn.GREY_PRESS, (119, 119, 119)),
    "CMYK without": ("CMYK", (0, 155, 205, 0), "JPEG", None, (255, 100, 50)),
    "linear grey": ("L", 55, "JPEG", drawn.LINEAR_GREY, (128, 128, 128)),
    "grey": ("L", 55, "PNG", None, (55, 55, 55)),
    "16-bit grey": ("I;16", 0x4040, "PNG", None, (64, 64, 64)),
    "a broken profile": ("RGB", (200, 100, 50), "JPEG", b"no profile" * 20, (200, 100, 50)),
}


def test_colours_become_srgb(either):
    sent = {
        name: either.send(saved(Image.new(mode, (64, 64), value), kind, icc_profile=profile))
        for name, (mode, value, kind, profile, _) in COLOURS.items()
    }
    for name, file_id in sent.items():
        wanted = COLOURS[name][-1]
        assert is_near(bytes.fromhex(either.finished(file_id)["color"][1:]), wanted, 4), name
        for _, image in either.renditions(file_id):
            assert is_near(image.convert("RGB").getpixel((16, 16)), wanted, 5), name


@pytest.mark.parametrize("kind", ["AVIF", "HEIF"])
@pytest.mark.parametrize(
    ("code", "wanted"), [(1, (200, 100, 50)), (9, (241, 76, 29)), (12, (215, 93, 31))]
)
def test_a_gamut_named_by_its_code_becomes_srgb(site, kind, code, wanted):
    plain = saved(Image.new("RGB", (64, 64), (200, 100, 50)), kind)
    file_id = site.send(re.sub(rb"(?s)(?<=colrnclx)..", code.to_bytes(2), plain))
    assert is_near(bytes.fromhex(site.finished(file_id)["color"][1:]), wanted, 4)


@pytest.mark.parametrize("kind", ["AVIF", "HEIF"])
def test_an_hdr_pictures_white_is_white_and_its_shadows_dark(site, kind):
    # In PQ, 148 is a sheet of paper, 97 a grey card, and 51 a shadow.
    plain = saved(Image.new("RGB", (64, 64), (148, 97, 51)), kind)
    file_id = site.send(re.sub(rb"(?s)(?<=colrnclx..)..", (16).to_bytes(2), plain))
    assert is_near(bytes.fromhex(site.finished(file_id)["color"][1:]), (248, 100, 28), 5)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("P", "PNG"), ("LA", "PNG"), ("RGBA", "WEBP"), ("RGBA", "AVIF"), ("RGBA", "HEIF")],
)
def test_every_kind_of_transparency_survives_with_no_fringe(site, mode, kind):
    scene = Image.new("RGBA", (200, 200), (0, 0, 0, 0))
    ImageDraw.Draw(scene).circle((100, 100), 70, "white")
    file_id = site.ready(saved(scene.convert(mode), kind))
    assert site.file(file_id)["color"] is None
    for row, image in site.renditions(file_id, preset="option"):
        if row["format"] == "jpeg":
            assert image.convert("L").getextrema()[0] > 235
        else:
            assert is_near([image.getpixel(xy)[3] for xy in ((2, 2), (24, 24))], (0, 255))


def test_an_alpha_channel_that_hides_nothing_keeps_the_placeholder(site):
    opaque = Image.new("RGBA", (64, 64), "#c86432")
    assert site.upload(saved(opaque, "PNG"))["color"] == "#c86432"


def test_a_16_bit_grey_is_transparent_at_exactly_its_named_value(site):
    scene = Image.new("I;16", (96, 96), 0x4040)
    scene.paste(Image.new("I;16", (48, 96), 0x4041))
    file_id = site.ready(saved(scene, "PNG", transparency=0x4040))
    [(_, image)] = site.renditions(file_id, preset="option@2x", format="webp")
    assert is_near(image.getpixel((20, 48)), (64, 64, 64, 255))
    assert image.getpixel((76, 48))[3] == 0


@pytest.mark.parametrize("changes", [{"focal_x": 50}, {"focal_x": 1.5}, {"focal_y": -0.1}])
def test_a_focal_point_outside_the_picture_is_refused_with_the_range(site, changes):
    file_id = site.ready(drawn.photo(20, 20))
    reply = site.admin.post("update_media", file_id=file_id, changes=changes)
    assert error(reply)[:2] == (422, "INVALID_VALUE")
    assert "from 0 to 1" in reply.json()["message"]


def test_a_small_picture_gets_only_what_it_is_large_enough_for(site):
    file_id = site.ready(drawn.photo(180, 170))
    assert {row["preset"]: image.size for row, image in site.renditions(file_id)} == {
        "whole": (180, 170),
        "thumb": (160, 160),
        "option": (48, 45),
        "option@2x": (96, 91),
        "badge": (32, 30),
        "badge@2x": (64, 60),
    }


def test_old_renditions_serve_until_new_ones_are_made_and_after(either):
    file_id = either.ready(drawn.photo(300, 200))
    before = either.urls(file_id, preset="thumb")
    with either.blocked() as wait:
        either.admin.call("update_media", file_id=file_id, changes={"focal_x": 1})
        wait()
        assert either.file(file_id)["is_rendering"]
        assert either.urls(file_id, preset="thumb") == before
    either.finished(file_id)
    assert not either.urls(file_id, preset="thumb") & before
    assert all(either.get(url).is_success for url in before)


def test_a_lowered_limit_does_not_stop_an_accepted_picture_from_being_cropped(site):
    file_id = site.ready(drawn.photo(8000, 160))
    with site.setting("max_megapixels", "1"):
        site.admin.call("update_media", file_id=file_id, changes={"focal_x": 1})
        assert site.finished(file_id)["error"] is None
