"""A reader can get to every page of the manual, and no link in it is dead."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MANUAL = set(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(MANUAL)]


def read_prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def list_links(page):
    """The file and the anchor of each relative link."""
    addresses = re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", read_prose(page))
    return [
        ((page.parent / path).resolve() if path else page, anchor) for path, anchor in addresses
    ]


def list_anchors(page):
    """Its headings, as GitHub names them."""
    headings = re.findall(r"^#+ (.+)", read_prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    dead = [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in list_links(page)
        if not file.exists() or (anchor and anchor not in list_anchors(file))
    ]
    assert dead == []


def test_every_page_can_be_reached_from_the_first():
    reached, found = set(), {ROOT / "docs/README.md"}
    while found:
        reached |= found
        found = {file for page in found for file, _ in list_links(page)} & (MANUAL - reached)
    assert reached == MANUAL
