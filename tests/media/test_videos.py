"""Videos are stored without their metadata, and their first frame is rendered as a picture is."""

from io import BytesIO

import av
import pytest

from tests.media import drawn
from tests.media.drawn import LATITUDE, PRIVATE, has_marked_corners, video
from vitrina.media.storage import Folder


def played(data):
    """Every packet with its time, and how a player decodes, turns and stretches the picture."""
    with av.open(BytesIO(data), "r") as container:
        packets = [packet for packet in container.demux() if packet.size]
        picture = container.streams.video[0]
        tracks = sorted((p.stream.type, p.pts * p.time_base, bytes(p)) for p in packets)
        container.seek(0)
        rotation = next(container.decode(picture)).rotation
        return tracks, picture.codec_tag, rotation, picture.sample_aspect_ratio


def notes(data):
    with av.open(BytesIO(data), "r") as container:
        tags = str(container.metadata)
    return {"place": LATITUDE in tags or b"loci" in data, "remark": PRIVATE in data}


NONE = {"place": False, "remark": False}


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_a_video_is_served_without_its_place_and_with_ranges_and_a_poster(either, kind):
    given = video(kind, (320, 200))
    assert notes(given) == {"place": True, "remark": True}
    file = either.upload(given, "video")
    assert (file["state"], file["width"], file["height"]) == ("READY", 320, 200)
    whole, part = either.get(file["video_url"]), either.get(file["video_url"], Range="bytes=10-99")
    data = whole.content
    assert (notes(data), whole.headers["Content-Type"]) == (NONE, f"video/{kind}")
    assert played(data) == played(given)
    assert whole.headers["Accept-Ranges"] == "bytes"
    assert (part.status_code, part.content) == (206, data[10:100])
    assert part.headers["Content-Range"] == f"bytes 10-99/{len(data)}"
    assert all(has_marked_corners(i) for _, i in either.renditions(file["id"], preset="option"))


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"rate": 1, "frames": 3}, (320, 200)),
        ({"frames": 1}, (320, 200)),
        ({"rotation": -90}, (200, 320)),
        ({"pixel_aspect": 2}, (320, 100)),
        ({"hevc": True, "frames": 3}, (320, 200)),
    ],
    ids=["a slide show", "one frame", "filmed upright", "wide pixels", "an iPhone's codec"],
)
def test_a_poster_is_what_a_player_shows_first(site, options, size):
    given = video("mp4", (320, 200), **options)
    file = site.upload(given, "video")
    assert played(site.get(file["video_url"]).content) == played(given)
    assert (file["error"], file["width"], file["height"]) == (None, *size)
    assert all(has_marked_corners(i) for _, i in site.renditions(file["id"], preset="whole"))


@pytest.mark.parametrize("occasion", ["upgraded", "prune"])
def test_a_video_stored_as_given_loses_its_place_and_keeps_its_address(site, occasion):
    given = video("mp4", (320, 200))
    file = site.upload(given, "video")
    Folder(site.stack.home / "media").put(site.original_key(file["id"]), given, "video/mp4")
    site.db.rows("update media.file set is_stripped = false where id = %s", file["id"])
    assert site.get(file["video_url"]).content == given

    site.db.rows("select platform.broadcast(%s)", occasion)
    site.idle()
    data = site.get(file["video_url"]).content
    assert (notes(data), played(data)) == (NONE, played(given))
    assert site.file(file["id"]) == file


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_a_cut_off_video_is_refused(site, kind):
    data = video(kind, (320, 200))
    assert site.upload(data[: len(data) // 2], "video")["error_code"] == "DAMAGED"


def test_a_picture_is_no_video_and_a_video_no_picture(site):
    data = video("mp4", (320, 200))
    assert site.upload(drawn.photo(64, 64), "video")["error_code"] == "NOT_A_VIDEO"
    assert site.upload(data)["error_code"] == "NOT_AN_IMAGE"
    assert site.upload(data, "video")["state"] == "READY"
