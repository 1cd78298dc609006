create function ordering.ask_zone(context pricing.context, destination ordering.contact, cart_total numeric)
returns pricing.address_check
language plpgsql
as $$
declare
    signed_in text := coalesce(platform.context('user_id'), customer.session_id()::text);
    who text := coalesce(signed_in, platform.client_network()::text);
    key bytea := pricing.address_key(context.address);
    asked pricing.address_check;
begin
    perform pg_advisory_xact_lock(hashtextextended('address checks', 0));
    select * into asked from pricing.address_check c
    where (c.restaurant_id, c.address_key, c.subtotal) = (context.restaurant_id, key, cart_total)
        and c.due_at is not distinct from context.due_at and c.asked_at > now() - interval '1 minute'
    order by c.id desc limit 1;

    if not found and ordering.may_ask_zone(context.restaurant_id, who, signed_in is null) then
        insert into pricing.address_check (
            restaurant_id, address_key, subtotal, due_at, asker, is_anonymous, question
        ) values (
            context.restaurant_id, key, cart_total, context.due_at, who, signed_in is null,
            ordering.zone_question(context.restaurant_id, destination, cart_total, context.due_at)
        )
        returning * into asked;
        perform pgmq.send('address_checks', jsonb_build_object('check_id', asked.id));
    end if;
    -- Nobody is kept waiting for a worker that is down, or for a slow iiko.
    asked.is_over := coalesce(asked.is_over or asked.asked_at < now() - interval '8 seconds', true);
    return asked;
end;
$$;

comment on function ordering.ask_zone is
'Has iiko asked about a delivery, unless it just was or may not be. Call it again until the check is over.';
