"""Slugs that restaurants gave up on a release, which kept no record of them but the audit log."""

from tests.upgrade.business import PRINTED_SLUG, Business


def test_a_slug_given_up_before_the_upgrade_leads_to_its_restaurant(business: Business) -> None:
    menu = business.site.get(f"/api/v1/menu?restaurant={PRINTED_SLUG}").json()
    assert menu["restaurant"]["slug"] == business.shop.slug
    listed = business.site.get(f"/api/v1/restaurants?former_slugs=cs.{{{PRINTED_SLUG}}}").json()
    assert [(each["slug"], each["former_slugs"]) for each in listed] == [
        (business.shop.slug, [PRINTED_SLUG])
    ]
