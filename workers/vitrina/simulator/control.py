"""A client for the control API. Wherever an id is asked for, a name does as well."""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal

import httpx2

from vitrina.demo.simulators.iiko.account import ControlError, Tariff
from vitrina.demo.simulators.iiko.kitchen import Status
from vitrina.demo.simulators.iiko.menu import Period, PictureState, Refusal
from vitrina.demo.simulators.iiko.organizations import City, Verdict
from vitrina.demo.simulators.iiko.views import Account, Call, Dish, Modifier, Order, Webhook


class Control:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self._http = httpx2.Client(base_url=f"{self.url}/control/", timeout=60, trust_env=False)

    def close(self) -> None:
        self._http.close()

    def add_account(
        self,
        key: str,
        restaurants: int = 1,
        menu: Literal["small", "chain", "sample"] = "small",
        seed: int | None = None,
        price_category: bool = False,
        *,
        scale: int = 1,
        organization_ids: Sequence[str] = (),
        token_lifetime: int = 3600,
        markups: Sequence[int] = (),
        pictures: bool = False,
    ) -> Account:
        """Accounts given the same `seed` share item ids; without one, each has its own."""
        account = self._call(
            "add_account",
            key,
            restaurants=restaurants,
            menu=menu,
            seed=seed,
            price_category=price_category,
            scale=scale,
            organization_ids=list(organization_ids),
            token_lifetime=token_lifetime,
            markups=list(markups),
            pictures=pictures,
        )
        return Account(**account)

    def account(self, key: str) -> Account:
        return Account(**self._call("account", key))

    def dishes(self, key: str, menu_id: str | None = None) -> list[Dish]:
        return [Dish(**row) for row in self._call("dishes", key, menu=menu_id)]

    def modifiers(self, key: str, menu_id: str | None = None) -> list[Modifier]:
        return [Modifier(**row) for row in self._call("modifiers", key, menu=menu_id)]

    def reprice(
        self,
        key: str,
        item_id: str,
        price: Decimal | float | None,
        organization_id: str | None = None,
        size_id: str | None = None,
    ) -> None:
        """Sets exactly this price; by default in every organization and size."""
        self._call(
            "reprice", key, item=item_id, price=price, organization=organization_id, size=size_id
        )

    def rename(self, key: str, item_id: str, name: str) -> None:
        self._call("rename", key, item=item_id, name=name)

    def describe(self, key: str, item_id: str, description: str) -> None:
        self._call("describe", key, item=item_id, description=description)

    def add_dish(self, key: str, name: str, price: int, category: str, type: str = "DISH") -> str:
        return str(
            self._call("add_dish", key, name=name, price=price, category=category, type=type)
        )

    def set_picture(
        self, key: str, item_id: str, state: PictureState | None = "good", url: str | None = None
    ) -> None:
        """With `url`, the menu gives that address in place of the simulator's own."""
        self._call("set_picture", key, item=item_id, state=state, url=url)

    def set_compound(
        self, key: str, item_id: str, splittable: Sequence[str] = (), compound: bool = True
    ) -> None:
        """`splittable` names the groups whose modifiers must go on the component."""
        self._call("set_compound", key, item=item_id, splittable=splittable, compound=compound)

    def set_splittable(self, key: str, item_id: str, splittable: bool = True) -> None:
        """A Compound dish can then be a half, with another of its category."""
        self._call("set_splittable", key, item=item_id, splittable=splittable)

    def set_weighed(self, key: str, item_id: str, unit: str | None = "кг") -> None:
        """The dish's price becomes that of one unit. None sells it by the piece again."""
        self._call("set_weighed", key, item=item_id, unit=unit)

    def schedule(self, key: str, category: str, periods: Sequence[Period]) -> None:
        """No periods take the schedule away."""
        self._call("schedule", key, category=category, periods=periods)

    def refuse(
        self,
        key: str,
        item_id: str,
        organization_id: str | None = None,
        how: Refusal | None = "inactive",
    ) -> None:
        """The till refuses an item that the menu goes on listing, until `how` is None."""
        self._call("refuse", key, item=item_id, organization=organization_id, how=how)

    def tariff(self, key: str, tariff: Tariff) -> None:
        self._call("tariff", key, tariff=tariff)

    def delete(self, key: str, item_id: str) -> None:
        self._call("delete", key, item=item_id)

    def restore(self, key: str, item_id: str) -> None:
        """Undoes `delete` and `corrupt`."""
        self._call("restore", key, item=item_id)

    def recreate(self, key: str, item_id: str) -> str:
        """Gives a live or deleted item a new id, and returns it. The old id is gone for good."""
        return str(self._call("recreate", key, item=item_id))

    def corrupt(
        self,
        key: str,
        item_id: str,
        field: Literal["id", "name", "price", "reference"],
        value: object = None,
    ) -> None:
        """Puts any JSON value in a field.

        "reference" affects v3 only. A modifier leaves `modifiers[]` while its links stay; a dish
        gains a link to `value`, or to an unknown id, in its first group.
        """
        self._call("corrupt", key, item=item_id, field=field, value=value)

    def stop(
        self,
        key: str,
        organization_id: str | None,
        item_id: str,
        balance: float = 0,
        size_id: str | None = None,
        terminal_group_id: str | None = "first",
        notify: bool = True,
    ) -> str | None:
        """Waits for the webhook, and returns its status ("200") or why there was none.

        With no organization, the item is stopped in all.
        """
        where = {"organization": organization_id, "terminal_group": terminal_group_id}
        outcomes: dict[str, str] = self._call(
            "stop", key, item=item_id, balance=balance, size=size_id, notify=notify, **where
        )
        return next(iter(outcomes.values()), None)

    def unstop(
        self,
        key: str,
        organization_id: str,
        item_id: str,
        size_id: str | None = None,
        terminal_group_id: str | None = "first",
        notify: bool = True,
    ) -> str | None:
        where = {"organization": organization_id, "terminal_group": terminal_group_id}
        outcomes: dict[str, str] = self._call(
            "unstop", key, item=item_id, size=size_id, notify=notify, **where
        )
        return next(iter(outcomes.values()), None)

    def remove(self, key: str, entry_id: str) -> None:
        """Takes an organization, menu or terminal group out of iiko's directories."""
        self._call("remove", key, entry=entry_id)

    def put_back(self, key: str, entry_id: str) -> None:
        self._call("remove", key, entry=entry_id, removed=False)

    def sleep(self, key: str, terminal_group_id: str, asleep: bool = True) -> None:
        self._call("sleep", key, terminal_group=terminal_group_id, asleep=asleep)

    def add_menu(self, key: str, name: str = "Завтраки") -> str:
        return str(self._call("add_menu", key, name=name))

    def add_terminal_group(self, key: str, organization_id: str, name: str = "Бар") -> str:
        return str(self._call("add_terminal_group", key, organization=organization_id, name=name))

    def serve(self, key: str, path: str, body: bytes | None) -> None:
        """Answers a method's valid requests with these bytes, until `body` is None."""
        self._call("serve", key, path=path, body=body)

    def fail(
        self,
        key: str,
        path: str,
        times: int | None = 1,
        *,
        status: int | None = None,
        body: bytes | str | None = None,
        html: bool = False,
        retry_after: int | str | None = None,
        delay: float = 0,
        cut_off: bool = False,
        truncate: bool = False,
        size: int = 0,
        depth: int = 0,
        carried_out: bool = False,
        lag: float = 0,
        chance: float = 1,
        seed: int = 0,
    ) -> None:
        """Spoils the next `times` replies, or all. Faults on one path take their turns.

        `cut_off` drops the connection halfway, and `truncate` sends half the JSON as a complete
        reply. `size` and `depth` grow a valid reply to at least that many bytes or levels.
        With `status` the method does nothing, unless `carried_out`. `lag` comes before it runs,
        and `delay` after.
        """
        self._call(
            "fail",
            key,
            path=path,
            times=times,
            status=status,
            body=body,
            html=html,
            retry_after=retry_after,
            delay=delay,
            cut_off=cut_off,
            truncate=truncate,
            size=size,
            depth=depth,
            carried_out=carried_out,
            lag=lag,
            chance=chance,
            seed=seed,
        )

    def clear_faults(self, key: str) -> None:
        """Also lets delayed replies go at once."""
        self._call("clear_faults", key)

    def expire_tokens(self, key: str) -> None:
        self._call("expire_tokens", key)

    def block_key(self, key: str, status: int = 423) -> None:
        self._call("block_key", key, status=status)

    def unblock_key(self, key: str) -> None:
        self._call("unblock_key", key)

    def calls(self, key: str, path: str | None = None) -> list[Call]:
        """The latest calls, oldest first. The key need not have an account."""
        return [Call(**row) for row in self._call("calls", key) if path in (None, row["path"])]

    def tokens(self, key: str) -> list[str]:
        return list(self._call("tokens", key))

    def webhook(self, key: str, organization_id: str) -> Webhook | None:
        settings = self._call("webhook", key, organization=organization_id)
        return Webhook(**settings) if settings else None

    def set_webhook(
        self, key: str, organization_id: str, url: str, token: str | None = None
    ) -> None:
        self._call("set_webhook", key, organization=organization_id, url=url, token=token)

    def set_group(
        self,
        key: str,
        item_id: str,
        name: str | None,
        modifiers: Mapping[str, Sequence[int]],
        limits: Sequence[int] = (),
        child_limits: bool = False,
    ) -> None:
        """Limits are (min, max, free, default), or the first few of them."""
        shape = {"modifiers": modifiers, "limits": limits, "child_limits": child_limits}
        self._call("set_group", key, item=item_id, name=name, **shape)

    def set_independent(self, key: str, modifier_id: str, independent: bool = True) -> None:
        self._call("set_independent", key, item=modifier_id, independent=independent)

    def set_vat(self, key: str, item_id: str, percent: int | None) -> None:
        self._call("set_vat", key, item=item_id, percent=percent)

    def orders(self, key: str) -> list[Order]:
        """Every order that iiko has recorded, refused ones too, oldest first."""
        return [Order(**row) for row in self._call("orders", key)]

    def advance(self, key: str, order_id: str, to: Status | None = None) -> str:
        return str(self._call("advance", key, order=order_id, to=to))

    def cancel(self, key: str, order_id: str) -> None:
        self._call("cancel", key, order=order_id)

    def resend(self, key: str, order_id: str, event: int = -1) -> str:
        """Sends one of the order's webhooks as it was then, and returns the outcome."""
        return str(self._call("resend", key, order=order_id, event=event))

    def kitchen(self, key: str, **habits: float | str | None) -> None:
        """Changes some fields of `kitchen.Habits`."""
        self._call("kitchen", key, **habits)

    def offline(self, key: str, terminal_group_id: str, offline: bool = True) -> None:
        self._call("offline", key, terminal_group=terminal_group_id, offline=offline)

    def delivery(
        self,
        key: str,
        organization_id: str,
        address_format: Literal["Legacy", "City"] | None = None,
        min_sum: float | None = None,
        minutes: tuple[int, int] | None = None,
        *,
        cities: Sequence[City] | None = None,
        fee: str | None = None,
        verdict: Verdict | None = None,
    ) -> None:
        """`fee` is the zone's fee product, or "" for none."""
        terms = {"address_format": address_format, "min_sum": min_sum, "minutes": minutes}
        zone = {"cities": cities, "fee": fee, "verdict": verdict}
        self._call("delivery", key, organization=organization_id, **terms, **zone)

    def set_zones(
        self,
        key: str,
        organization_id: str,
        zones: Sequence[dict[str, Any]],
        restrictions: Sequence[dict[str, Any]],
    ) -> None:
        terms = {"zones": zones, "restrictions": restrictions}
        self._call("set_zones", key, organization=organization_id, **terms)

    def discounts(
        self, key: str, organization_id: str, names: Sequence[str], min_sum: float = 0
    ) -> None:
        """Replaces the organization's discounts of a flexible sum."""
        self._call("discounts", key, organization=organization_id, names=names, min_sum=min_sum)

    def _call(self, operation: str, key: str, **arguments: object) -> Any:
        return self.post(operation, key=key, **arguments)

    def post(self, operation: str, /, **arguments: object) -> Any:
        response = self._http.post(operation, content=json.dumps(arguments, default=_text))
        if response.status_code == 400:
            raise ControlError(response.json()["error"])
        return response.raise_for_status().json()


def _text(value: object) -> str:
    return value.decode(errors="surrogateescape") if isinstance(value, bytes) else str(value)
