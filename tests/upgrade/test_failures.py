"""Failures that a release stored in words."""

from tests.upgrade.business import Business


def test_a_failed_import_still_tells_its_code_once_and_its_cause(business: Business) -> None:
    [run] = business.site.admin.rows("import_runs", error_code="REJECTED")
    assert run["error"].startswith("REJECTED: iiko rejected the call to /api/")
    assert run["error"].endswith('400 "Not today".')
