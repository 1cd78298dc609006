create function export_payments(
    legal_entity_id bigint default null, booked_from timestamptz default null,
    booked_before timestamptz default null
)
returns text
language plpgsql stable
as $$
declare
    most constant integer := 20000;
    words jsonb := jsonb_build_object(
        'separator', platform.say('EXPORT.separator'), 'point', platform.say('EXPORT.point'),
        'paid', platform.say('EXPORT.paid'), 'held', platform.say('EXPORT.held'),
        'released', platform.say('EXPORT.released'), 'refunded', platform.say('EXPORT.refunded'),
        'refunding', platform.say('EXPORT.refunding'), 'failed', platform.say('EXPORT.failed'),
        'test', platform.say('EXPORT.test')
    );
    listed payment.entry[];
begin
    perform platform.require('orders.read');
    perform platform.visible('franchise.legal_entity', legal_entity_id) where legal_entity_id is not null;
    listed := array(
        select e from payment.entries_between(legal_entity_id, booked_from, booked_before) e limit most + 1
    );
    if cardinality(listed) > most then
        perform platform.invalid('booked_from', 'TOO_MANY_ROWS.export', jsonb_build_object('limit', most));
    end if;

    -- Excel reads a file as UTF-8 only if it starts with this mark.
    return e'\uFEFF' || platform.say('EXPORT.columns') || e'\r\n' || coalesce((
        select string_agg(
            payment.entry_as_csv(e, l.name, r.name, r.timezone, words) || e'\r\n', ''
            order by e.booked_at, e.payment_id, e.refund_id nulls first
        )
        from unnest(listed) e
        join payment.shop s on s.id = e.shop_id
        join franchise.legal_entity l on l.id = s.legal_entity_id
        left join ordering."order" o on o.id = e.order_id
        left join restaurant.restaurant r on r.id = o.restaurant_id
    ), '');
end;
$$;

comment on function export_payments is 'The books of a period as the text of a CSV file, oldest first.';

grant execute on function export_payments to vitrina_staff;
