"""A person at a browser, and what must hold on every page that they see."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.access.people import PASSWORD
from tests.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PICTURES = Path(__file__).with_name("pictures.js")
DESKTOP = {"width": 1360, "height": 860}
PHONE = {"width": 390, "height": 844}
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
MARKUP = '<img src=x onerror="console.error(1)"><b>&amp;</b>'

# Only to keep a failure from hanging.
expect.set_options(timeout=30_000)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def tap(place, name):
    place.get_by_role("button", name=name, exact=True).tap()


class Visitor:
    def __init__(self, context):
        self.context = context
        self.complaints = []
        self._expected = []
        self._meant = set()
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        self.page = context.new_page()

    def _hear(self, message):
        complaint = f"{message.text} {message.location['url']}"
        if any(x in message.text for x in self._expected):
            self._meant.add(complaint)
        # A page that polls may hear the very same refusal again, a moment after its cause has gone.
        elif message.type == "error" and complaint not in self._meant:
            self.complaints.append(complaint)

    @contextmanager
    def refused(self, *statuses):
        """Chromium logs every refusal as an error. Inside this, those named are meant."""
        self._expected = [f"status of {status} " for status in statuses]
        yield
        # A round trip, so that what has been logged is heard.
        self.context.pages[0].evaluate("0")
        self._expected = []

    def sign_in(self, person, password=PASSWORD):
        self.page.goto("/admin/account")
        self.page.get_by_label(re.compile("E-mail|Эл. почта")).fill(person.email)
        self.page.get_by_label(re.compile("Password|Пароль")).fill(password)
        # The form tries head office first.
        with self.refused(*[401] * (person.office == "franchise")):
            self.page.keyboard.press("Enter")
            expect(self.page.get_by_role("banner")).to_be_visible()
        return self

    def resume(self, person):
        """Has the person signed in already, with no page open yet. It saves loading the app."""
        login = {"email": person.email, "password": PASSWORD}
        reply = self.context.request.post(f"/api/{person.office}/v1/rpc/login", data=login)
        assert reply.ok, reply.text()
        self.page.goto("/healthz")
        account = {"office": person.office, "userId": str(person.id), "signedInAt": 0}
        self.page.evaluate("(it) => localStorage['vitrina.account'] = JSON.stringify(it)", account)
        return self

    def choose(self, label, option, within=None):
        """Picks from one of Ant Design's selects."""
        box = (within or self.page).get_by_role("combobox", name=label)
        shown = self.page.locator(".ant-select-dropdown:visible")
        # Not by a click, which a message lying over the box would take.
        box.press("ArrowDown")
        if box.get_attribute("readonly") is None:
            box.fill(option)
        shown.get_by_role("option", name=option).first.click()
        box.blur()

    def inspect(self, name, busy=0):
        """Checks the page as it stands. With SCREENSHOTS set to a folder, saves a picture there."""
        expect(self.page.locator("h1").first).to_be_attached()
        expect(self.page.locator('[aria-busy="true"], .ant-btn-loading')).to_have_count(busy)
        self.page.evaluate("document.fonts.ready")
        # A colour in mid-change would be judged for its contrast.
        self.page.evaluate("""Promise.allSettled(document.getAnimations()
            .filter((a) => a instanceof CSSTransition).map((a) => a.finished))""")
        pictures = self.page.evaluate(PICTURES.read_text())
        if folder := os.environ.get("SCREENSHOTS"):
            language = self.page.evaluate("document.documentElement.lang")
            file = f"{name}-{language}-{self.page.viewport_size['width']}.png"
            is_covered = self.page.get_by_role("dialog").count() > 0
            self.page.screenshot(path=Path(folder, file), full_page=not is_covered)
        # Not against innerWidth, which on a phone grows with the page.
        spill = self.page.evaluate("""Math.max(
            ...[...document.querySelectorAll("html, .ant-modal-wrap")]
                .map((around) => around.scrollWidth - around.clientWidth))""")
        faults = [*pictures, *self._serious_findings(), *self.complaints]
        faults += [f"scrolls sideways by {spill} px"] * (spill > 0)
        assert not faults, "\n".join([name, *map(str, faults)])

    def _serious_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE.read_text()} }}")
        run = "axe.run({resultTypes: ['violations']}).then((result) => result.violations)"
        return [
            (violation["id"], node["html"][:200], node["failureSummary"])
            for violation in self.page.evaluate(run)
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
