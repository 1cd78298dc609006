"""Every documented call succeeds at least once, and `Person` holds each reply to the document."""

import re

from tests.access.people import PASSWORD, Person, result
from tests.contract import documents, replies
from tests.orders.guests import Guest, pizza
from tests.orders.paying import open_shop, order_online, way_to_pay
from tests.servers import eventually
from tests.sync.chain import HTTP

POSITION = {"latitude": 55.76, "longitude": 37.64}


def browse(guest, chain, link):
    where = {"restaurant": chain.slug}
    product = chain.menu()["products"][0]
    for call, query in {
        **dict.fromkeys(["restaurants", "documents", "site", "pages"], None),
        **dict.fromkeys(["menu", "feed"], where),
        **dict.fromkeys(["delivery", "pickups"], POSITION),
        **{c: {"restaurant": f"eq.{chain.slug}"} for c in ("menu_snapshots", "streets")},
        "product": where | {"slug": product["slug"]},
        "search": where | {"q": product["name"]},
        "slots": where | {"service": "PICKUP"},
        "seo": {"path": f"/{chain.slug}/product/{product['slug']}"},
    }.items():
        guest.request("GET", f"/api/v1/{call}", params=query)
    result(guest.request("POST", "/api/v1/preview", json=link))


def order(guest, chain, address):
    cart = {"restaurant": chain.slug, "lines": pizza(chain)}
    guest.call("quote", **cart)
    guest.call("check_delivery", **cart, address=address)
    unpaid = order_online(guest, chain.slug, cart["lines"])
    guest.call("pay_order", order_id=unpaid["id"], payment_type_id=way_to_pay(guest, chain.slug))
    guest.call("cancel_order", order_id=unpaid["id"])
    guest.rows("orders")


def keep_an_account(guest, iiko, address):
    guest.call("update_profile", changes={"name": "Ольга", "birthday": "1990-05-03"})
    guest.call("suggest_names", query="оль")
    guest.call("suggest_addresses", **POSITION)
    saved = guest.call("save_address", address=address)
    for view in ("me", "addresses", "consents"):
        guest.rows(view)
    guest.call("delete_address", address_id=saved["id"])
    guest.call("refuse_advertising")
    phone = guest.call("request_code", phone="+79125559003")["phone"]
    [sms] = eventually(
        lambda: HTTP.post(f"{iiko.url}/control/messages", json={"to": phone}).json()["SMS"]
    )
    guest.call("change_phone", phone=phone, code=re.search(r"\d{6}", sms["text"])[0])
    guest.keep_tokens(guest.post("refresh"))


def test_every_call_answers_as_documented(stack, db, iiko, new_chain, guest):
    chain = new_chain()
    open_shop(chain)
    stack.cli("admin", "create", "contract@example.com", env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
    admin = Person(stack.url, email="contract@example.com").sign_in()
    launch_id = admin.call("save_launch", fields={"name": "Spring"})["id"]
    link = {"token": admin.call("make_launch_link", launch_id=launch_id)["token"]}
    db.rows(
        "update customer.document_draft set text = 'Согласие' where kind = 'ADVERTISING_CONSENT'"
    )
    db.rows("""select customer.publish_draft(kind, version) from customer.document_draft
               where kind = 'ADVERTISING_CONSENT'""")
    first, second = (Guest(stack.url, iiko.url, f"+7912555900{n}") for n in (1, 2))
    address = {"city": "Москва", "street": "Покровка", "house": "5", **POSITION}

    browse(first, chain, link)
    order(first, chain, address)
    first.call("allow_advertising", version=1)
    keep_an_account(first, iiko, address)
    first.call("delete_account")
    second.call("end_session", session_id=second.row("sessions")["id"])
    second.call("logout")

    succeeded = [reply for reply in first.replies + second.replies if reply.is_success]
    made = [replies.find_operation(reply.request) for reply in succeeded]
    assert {(api, operation["operationId"]) for api, operation in made} == {
        (api, operation["operationId"])
        for api in documents.ROOTS
        for operation in documents.operations(documents.read(api)).values()
    }
