create function payment_totals(
    legal_entity_id bigint default null, booked_from timestamptz default null,
    booked_before timestamptz default null
)
returns jsonb
language sql stable
as $$
    select platform.require('orders.read');
    select platform.visible('franchise.legal_entity', legal_entity_id) where legal_entity_id is not null;
    select jsonb_build_object(
        'paid', platform.minor_units(coalesce(sum(e.amount) filter (where e.status = 'PAID'), 0)),
        'refunded', platform.minor_units(coalesce(-sum(e.amount) filter (where e.status = 'REFUNDED'), 0)),
        'net', platform.minor_units(coalesce(sum(e.amount) filter (where e.is_done), 0)),
        'held', platform.minor_units(coalesce(sum(e.amount) filter (where e.status = 'HELD'), 0)),
        'refunding', platform.minor_units(coalesce(-sum(e.amount) filter (where e.status = 'REFUNDING'), 0))
    )
    from payment.entries_between(legal_entity_id, booked_from, booked_before) e where not e.is_test;
$$;

comment on function payment_totals is
'What was paid, refunded and so kept in a period, and what is held or being refunded. Tests are left out.';

grant execute on function payment_totals to vitrina_staff;
