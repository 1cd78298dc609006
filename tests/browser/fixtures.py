"""Chromium and the demo, for the tests of both apps."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import DESKTOP, Visitor
from tests.servers import running_stack

FLAGS = [
    "--disable-quic",
    # These save a fifth of the CPU time on pages that live for seconds.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=64",
]
# The app replaces the server's HTML a moment after "load". A test must not race with that.
DROP_FIRST_HTML = """document.addEventListener("readystatechange", () =>
    document.getElementById("first-page") && document.getElementById("root").replaceChildren(),
    {once: true})"""


@contextmanager
def running_browser():
    with sync_playwright() as playwright:
        # The whole browser spends more on opening each window than most tests do on their pages.
        program = shutil.which("chromium-headless-shell")
        assert program, "run `make setup-dev`, which installs Chromium"
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def demo():
    with running_stack(command="demo") as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a browser of its own at a stack. A console error in any of them fails the test."""
    visitors = []

    def open_browser(stack, locale="en-GB", viewport=DESKTOP, keeps_first_html=False, **options):
        context = browser.new_context(
            base_url=stack.url, locale=locale, viewport=viewport, reduced_motion="reduce", **options
        )
        if not keeps_first_html:
            context.add_init_script(DROP_FIRST_HTML)
        visitors.append(Visitor(context))
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [complaint for visitor in visitors for complaint in visitor.complaints] == []
