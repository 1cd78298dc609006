"""iiko's methods that create, follow and cancel delivery orders."""

import time
from uuid import uuid4

import orjson

from vitrina.demo.simulators.iiko import order_bodies
from vitrina.demo.simulators.iiko.account import Account
from vitrina.demo.simulators.iiko.bodies import parse
from vitrina.demo.simulators.iiko.kitchen import Command, Order, RefusalError
from vitrina.demo.simulators.iiko.methods import allowed
from vitrina.demo.simulators.iiko.orders import progress
from vitrina.demo.simulators.iiko.reply import IikoError, Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator


def create(_: Simulator, account: Account, raw: bytes) -> Reply:
    body, kitchen = parse(order_bodies.Create, raw), account.kitchen
    [organization] = allowed(account, [body.organization_id])
    if body.order.order_type_id and body.order.order_service_type:
        raise IikoError(400, "Only one of orderTypeId and orderServiceType may be defined.")
    settings = body.create_order_settings
    if settings and settings.check_stop_list and not body.terminal_group_id:
        raise IikoError(400, "checkStopList needs terminalGroupId.")

    id = body.order.id or str(uuid4())
    if id in kitchen.orders:
        kitchen.orders[id].arrivals += 1
        if not kitchen.habits.repeat_makes_order:
            return _refuse_repeat(account, kitchen.orders[id])
        id = str(uuid4())
    correlation_id, _command = _start(account, organization.id)
    number = len(kitchen.orders) + 1
    order = Order(id, str(uuid4()), number, organization, body, raw, correlation_id)
    order.touch()
    kitchen.orders[id] = order
    progress.spawn(progress.carry_to_till(account, order))
    return correlated(correlationId=correlation_id, orderInfo=order.info())


def by_id(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.ById, raw)
    [organization] = allowed(account, [body.organization_id])
    found = (account.kitchen.orders.get(id) for id in dict.fromkeys(body.order_ids))
    return correlated(orders=[o.info() for o in found if o and o.organization is organization])


def command_status(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.CommandStatus, raw)
    allowed(account, [body.organization_id])
    command = account.kitchen.commands.get(body.correlation_id)
    if (
        not command
        or command.organization_id != body.organization_id
        or command.started + account.kitchen.habits.commands_last <= time.monotonic()
    ):
        raise IikoError(410, "The correlation id is no longer supported.")
    return Reply([orjson.dumps(command.state)])


def cancel(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.Cancel, raw)
    [organization] = allowed(account, [body.organization_id])
    order = account.kitchen.orders.get(body.order_id)
    if not order or order.organization is not organization:
        raise IikoError(400, f"Order {body.order_id} is not found.", "OrderNotFound")
    correlation_id, command = _start(account, organization.id)
    progress.spawn(progress.cancel_at_till(account, order, command, body.cancel_comment))
    return correlated(correlationId=correlation_id)


def is_alive(_: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.OfTerminalGroups, raw)
    return correlated(
        isAliveStatus=[
            {"isAlive": group.is_alive, "terminalGroupId": group.id, "organizationId": o.id}
            for o in allowed(account, body.organization_ids)
            for group in o.terminal_groups
            if group.id in body.terminal_group_ids and not group.removed
        ]
    )


def awake(simulator: Simulator, account: Account, raw: bytes) -> Reply:
    body = parse(order_bodies.OfTerminalGroups, raw)
    woken = [
        group.id
        for o in allowed(account, body.organization_ids)
        for group in o.terminal_groups
        if group.id in body.terminal_group_ids and not (group.removed or group.offline)
    ]
    for id in woken:
        simulator.edit(account.id, "sleep", {"terminal_group": id, "asleep": False})
    failed = [id for id in body.terminal_group_ids if id not in woken]
    return Reply(
        [orjson.dumps({"successfullyProcessed": woken or None, "failedProcessed": failed or None})]
    )


def _start(account: Account, organization_id: str) -> tuple[str, Command]:
    id = str(uuid4())
    return id, account.kitchen.commands.setdefault(id, Command(organization_id))


def _refuse_repeat(account: Account, first: Order) -> Reply:
    message = f"Order with id {first.id} already exists."
    if account.kitchen.habits.repeat_status == 400:
        raise IikoError(400, message, "DuplicatedOrderId")
    correlation_id, command = _start(account, first.organization.id)
    command.end(message)
    error = RefusalError("DuplicatedOrderId", message).info
    info = first.info() | {"creationStatus": "Error", "errorInfo": error, "order": None}
    return correlated(correlationId=correlation_id, orderInfo=info)


METHODS = {
    "/api/1/deliveries/create": create,
    "/api/1/deliveries/by_id": by_id,
    "/api/1/deliveries/cancel": cancel,
    "/api/1/commands/status": command_status,
    "/api/1/terminal_groups/is_alive": is_alive,
    "/api/1/terminal_groups/awake": awake,
}
