import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.deep
@pytest.mark.parametrize(
    ("locale", "viewport", "words"),
    [
        (
            "en-GB",
            DESKTOP,
            ["backups are not set up", "no recent backup", "is 30 h old", "The last backup:"],
        ),
        (
            "ru-RU",
            PHONE,
            ["копии не настроены", "Нет свежей", "30 ч назад", "Последняя резервная копия:"],
        ),
    ],
    ids=["en", "ru"],
)
def test_head_office_sees_the_last_backup_and_is_told_when_it_is_overdue(
    visit, stack, sql, admin, locale, viewport, words
):
    not_set_up, headline, cause, last = words
    visitor = visit(stack, locale, viewport).resume(admin)
    page = visitor.page
    page.goto("/admin/settings")
    expect(page.get_by_text(not_set_up)).to_be_visible()
    try:
        sql("select platform.start_backup('/b'), platform.fail_backup('Access denied.')")
        sql("update platform.backup_state set taken_at = now() - interval '30 hours'")
        page.goto("/admin/")
        expect(page.get_by_text(headline)).to_be_visible()
        visitor.inspect(f"backups-home-{locale}")
        page.goto("/admin/settings")
        expect(page.get_by_role("alert").filter(has_text=cause)).to_contain_text("Access denied.")
        expect(page.get_by_text(last)).to_be_visible()
        visitor.inspect(f"backups-settings-{locale}")
    finally:
        sql("delete from platform.backup_state")
        sql("delete from notification.notice where topic = 'backups'")
