"""A menu reply on disk: its hash, and its staging rows."""

import re
from hashlib import sha256
from typing import IO

from vitrina.database.jsonb import to_jsonb
from vitrina.iiko import json_stream, menu_v2, menu_v3
from vitrina.iiko.errors import BadReplyError
from vitrina.iiko.modifier_sets import Fields, ModifierSets, fields

REVISION = re.compile(rb'"revision"\s*:\s*-?\d+')

StagedRow = tuple[str, int, str]


def content_hash(file: IO[bytes]) -> bytes:
    """Leaves out `revision`, which moves when nothing has changed."""
    file.seek(0)
    digest, carried = sha256(), b""
    while chunk := file.read(1 << 20):
        # The pattern holds no comma, so a cut at one never splits it.
        whole, comma, rest = (carried + chunk).rpartition(b",")
        whole, carried = (whole + comma, rest) if comma else (rest, b"")
        digest.update(REVISION.sub(b"", whole))
    digest.update(REVISION.sub(b"", carried))
    return digest.digest()


def staged_rows(file: IO[bytes]) -> list[StagedRow]:
    file.seek(0)
    v2_sets, v3_sets = ModifierSets("itemId"), ModifierSets("id")
    condensers: json_stream.Condensers = {
        ("itemSizes", menu_v2.GROUPS_FIELD): v2_sets.add_group,
        (menu_v2.GROUPS_FIELD, "items"): v2_sets.add_modifier,
        ("items", menu_v3.GROUPS_FIELD): v3_sets.add_group,
        (menu_v3.GROUPS_FIELD, "items"): v3_sets.add_modifier,
    }
    menu = fields(json_stream.parse(file, condensers))

    if isinstance(menu.get("itemsGroups"), list):
        rows = menu_v3.rows(menu, v3_sets)
    elif isinstance(menu.get("itemCategories"), list):
        rows = menu_v2.rows(menu, v2_sets)
    else:
        raise why_not_a_menu(menu)

    rows["REPLY"] = [{"revision": menu.get("revision")}]
    return [
        (kind, number, to_jsonb(row))
        for kind, of_kind in rows.items()
        for number, row in enumerate(of_kind)
    ]


def why_not_a_menu(reply: Fields) -> BadReplyError:
    if "itemGroups" in reply:
        return BadReplyError("BAD_REPLY.old_format", format=str(reply.get("formatVersion", 3))[:9])
    if "errorDescription" in reply:
        return BadReplyError("BAD_REPLY.an_error", answer=str(reply["errorDescription"])[:300])
    return BadReplyError("BAD_REPLY.not_a_menu")
