"""What is fetched so that a restaurant can take orders, and what staff are told of it."""

import pytest

from tests.sync.chain import CAKE, HTTP, V3, ZONES

STREETS = "/api/1/streets/by_city"
SOURCES = "/api/1/marketing_sources"


def terms(chain):
    url = f"{chain.stack.url}/api/v1/order_terms?restaurant=eq.{chain.slug}"
    return HTTP.get(url).raise_for_status().json()[0]


def terminal_group(chain):
    query = "select iiko_terminal_group_id::text from restaurant.restaurant where slug = %s"
    return chain.db.value(query, chain.slug)


def test_turning_on_wakes_the_till_and_lists_what_there_is_to_choose(chain):
    chain.iiko.sleep(terminal_group(chain))
    chain.run("TERMINALS")
    lines = [
        " ".join(line.split()) for line in chain.cli("ordering", chain.slug, "--on").split("\n")
    ]
    assert lines[0].startswith(f"{chain.slug} takes orders")
    for row in ("payment type Банковские карты yes", "payment type Яндекс Еда no"):
        assert any(line.startswith(row) for line in lines)

    choice = "--payment", "наличные", "--marketing-source", "Сайт"
    assert "Paid on receipt: Наличные." in chain.cli("ordering", chain.slug, *choice)
    assert "marketing source Сайт yes" in " ".join(chain.cli("ordering", chain.slug).split())
    refusal = chain.cli("ordering", chain.slug, "--payment", "Бартер", status=1)
    assert 'no payment type "Бартер". Give --payment one of' in refusal
    chain.idle()
    assert len(chain.iiko.calls(STREETS)) == 1, "one city of the chain's three, and only once"


def test_an_offline_till_closes_ordering_until_it_is_back(chain):
    chain.iiko.fail(SOURCES, None, status=403)
    chain.iiko.offline(terminal_group(chain))
    assert "TILL_OFFLINE. iiko cannot reach" in chain.cli("ordering", chain.slug, "--on")
    assert f"{chain.slug}: Its till has been offline since" in chain.cli("status")

    chain.iiko.offline(terminal_group(chain), False)
    chain.run("TILLS")
    assert (terms(chain)["is_open"], chain.problems()) == (True, [])


def test_sync_returns_with_the_fees_known_or_without_the_right_to_know(chain):
    fees = "select count(*) from iiko_import.fee_product where restaurant_id = %s"
    place = chain.db.value("select (restaurant.find_active(%s)).id", chain.slug)
    chain.iiko.delivery(chain.organization, fee=CAKE)
    chain.iiko.fail(ZONES, delay=2)
    chain.cli("sync", chain.slug)
    assert chain.db.value(fees, place) == 1

    chain.iiko.fail(ZONES, None, status=403)
    chain.cli("sync", chain.slug)
    assert (chain.runs("ZONES")[-1]["error_code"], chain.problems()) == ("NO_ACCESS", [])


@pytest.mark.parametrize("tariff", ["no menus", "no right"])
def test_a_tariff_without_external_menus_is_named(new_chain, tariff):
    chain = new_chain()
    chain.iiko.tariff(tariff)
    assert "iiko tariff lacks them" in chain.cli("connect", chain.name, status=1)
    assert "iiko tariff lacks them" in chain.cli("activate", chain.slug, status=1)
    assert chain.problems() == ["NO_EXTERNAL_MENUS"]

    chain.iiko.tariff("with menus")
    chain.run("MENU_LIST")
    assert chain.problems() == []


def test_a_402_for_menus_alone_does_not_stop_the_rest_of_the_key(chain):
    chain.iiko.fail(V3, None, status=402)
    chain.run("MENU")
    assert chain.problems() == ["NO_EXTERNAL_MENUS"]
