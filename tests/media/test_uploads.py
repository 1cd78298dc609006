"""What is accepted, and what is refused and why."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from tests.access.people import Person, error
from tests.media import drawn
from tests.media.drawn import has_marked_corners, marked, saved


def png(width, height, depth, rows, colour_type=2, clear=b""):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    data = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = [header, *([b"tRNS" + clear] if clear else []), data, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def deep_png(image):
    rows = (image.crop((0, y, image.width, y + 1)).tobytes() for y in range(image.height))
    return png(*image.size, 16, (bytes(b for b in row for _ in range(2)) for row in rows))


def with_history(image, size):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "x" * size, zip=True)
    return saved(image, "PNG", pnginfo=text)


TRAILER = b"MotionPhoto_Data" + bytes(50)
SECOND = {"save_all": True, "append_images": [Image.new("RGB", (150, 100))]}
KINDS = {
    "JPEG": ("image/jpeg", saved),
    "progressive JPEG": ("image/jpeg", lambda i: saved(i, progressive=True)),
    "CMYK JPEG": ("image/jpeg", lambda i: saved(i.convert("CMYK"))),
    "JPEG with a gain map": ("image/jpeg", lambda i: saved(i, "MPO", **SECOND)),
    "JPEG with broken EXIF": ("image/jpeg", lambda i: saved(i, exif=b"Exif\0\0nonsense")),
    "PNG": ("image/png", lambda i: saved(i, "PNG")),
    "PNG with broken EXIF": ("image/png", lambda i: saved(i, "PNG", exif=b"nonsense")),
    "palette PNG": ("image/png", lambda i: saved(i.quantize(), "PNG")),
    "16-bit PNG": ("image/png", deep_png),
    "animated PNG": ("image/png", lambda i: saved(i, "PNG", **SECOND)),
    "WebP": ("image/webp", lambda i: saved(i, "WEBP")),
    "animated WebP": ("image/webp", lambda i: saved(i, "WEBP", **SECOND)),
    "AVIF": ("image/avif", lambda i: saved(i, "AVIF")),
    "HEIC": ("image/heic", lambda i: saved(i, "HEIF")),
    "PNG with 1.6 MB of XMP": ("image/png", lambda i: with_history(i, 1_600_000)),
    "HEIC with a trailer": ("image/heic", lambda i: saved(i, "HEIF") + TRAILER),
    "AVIF with a trailer": ("image/avif", lambda i: saved(i, "AVIF") + TRAILER),
    "JPEG with a trailer": ("image/jpeg", lambda i: saved(i) + TRAILER + saved(i)[:2000]),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_accepted_whatever_it_is_called(site, kind):
    mime, make = KINDS[kind]
    name, headers = "Пицца 4+1 & сыр.gif", {"Content-Type": "text/plain"}
    file = site.upload(make(marked(150, 100)), params={"name": name}, headers=headers)
    assert (file["state"], file["mime"], file["original_name"]) == ("READY", mime, name)
    assert all(has_marked_corners(i) for _, i in site.renditions(file["id"], preset="option"))
    assert not site.db.rows("select 1 from media.upload where file_id = %s", file["id"])


@pytest.mark.parametrize(
    ("depth", "colour_type", "clear", "row"),
    [
        (16, 2, b"\x12\x34" * 3, b"\x12\x34" * 48 + b"\x34\x00" * 48),
        (4, 0, b"\0\x0f", b"\xff" * 8 + b"\x33" * 8),
        (2, 0, b"\0\3", b"\xff" * 4 + b"\x55" * 4),
    ],
    ids=["16-bit colour", "4-bit grey", "2-bit grey"],
)
def test_a_pngs_clear_colour_holds_at_any_depth(site, depth, colour_type, clear, row):
    file_id = site.ready(png(32, 32, depth, [row] * 32, colour_type, clear))
    [(_, image)] = site.renditions(file_id, preset="badge", format="webp")
    assert [image.getpixel((x, 16))[3] for x in (4, 28)] == [0, 255]


@pytest.mark.parametrize("kind", ["JPEG", "progressive JPEG", "PNG", "WebP", "AVIF", "HEIC"])
def test_a_cut_off_picture_is_refused(site, kind):
    data = KINDS[kind][1](marked())
    for file_id in [site.send(data[:end]) for end in (30, len(data) // 2, -60)]:
        file = site.finished(file_id)
        assert (file["state"], file["error_code"]) == ("REFUSED", "DAMAGED"), file
        assert not site.urls(file_id)


@pytest.mark.parametrize("kind", ["JPEG", "progressive JPEG", "CMYK JPEG"])
def test_a_jpeg_cut_in_half_is_refused_even_with_an_end_marker(site, kind):
    data = KINDS[kind][1](marked())
    assert site.upload(data[: len(data) // 2] + b"\xff\xd9")["error_code"] == "DAMAGED"


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"%PDF-1.7 a price list", "NOT_AN_IMAGE", "Use JPEG, PNG, WebP, AVIF or HEIC"),
        (saved(marked(), "GIF"), "NOT_AN_IMAGE", "Use JPEG"),
        (b'<?xml version="1.0"?>\n<svg width="9" height="9"/>', "NOT_AN_IMAGE", "SVG"),
        (png(30000, 30000, 8, [bytes(90000)]), "TOO_MANY_PIXELS", "30000×30000 pixels"),
        (with_history(marked(), 33 * 2**20), "TOO_MUCH_METADATA", "32 MB"),
    ],
    ids=["PDF", "GIF", "SVG", "900 megapixels", "33 MB of XMP"],
)
def test_a_refusal_gives_its_cause_and_keeps_no_bytes(site, data, code, words):
    file = site.upload(data)
    assert (file["state"], file["error_code"]) == ("REFUSED", code)
    assert words in file["error"]
    assert not site.db.rows("select 1 from media.upload where file_id = %s", file["id"])
    assert site.original_key(file["id"]) is None


def test_an_empty_body_or_one_past_64_mb_is_refused_at_once(site):
    assert error(site.post(b""))[:2] == (422, "EMPTY_FILE")
    reply = site.post(bytes(64 * 2**20 + 1))
    assert error(reply)[:2] == (413, "BODY_TOO_LARGE")
    assert "64 MB" in reply.json()["message"]


def test_a_file_larger_than_any_other_request_is_accepted(site):
    assert site.upload(drawn.photo(64, 64) + bytes(5 * 2**20))["state"] == "READY"


def test_a_form_is_refused_with_the_way_to_send_a_file(site):
    reply = site.admin.request("POST", "rpc/upload_image", files={"file": BytesIO(drawn.photo())})
    assert "not as a form" in site.finished(reply.json()["id"])["error"]


def test_the_same_bytes_twice_are_one_file(site):
    data = drawn.photo(64, 64)
    with site.blocked():
        first, second = site.send(data, params={"name": "a.jpg"}), site.send(data)
    site.finished(first)
    assert first == second == site.send(data, params={"name": "b.jpg"})
    assert site.file(first)["original_name"] == "a.jpg"


def test_a_refused_file_is_tried_again_once_the_limit_is_raised(site):
    data = drawn.photo(10000, 101)
    with site.setting("max_megapixels", "1"):
        assert site.upload(data)["error_code"] == "TOO_MANY_PIXELS"
    assert site.upload(data)["state"] == "READY"


def test_only_those_who_edit_the_catalog_may_upload(site):
    reader = site.admin.hire(site.admin.define_role("catalog.read"))
    for person, status in ((Person(site.stack.url), 401), (reader, 403)):
        assert error(person.request("POST", "rpc/upload_image", content=b"1"))[0] == status
