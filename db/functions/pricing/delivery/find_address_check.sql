create function pricing.find_address_check(context pricing.context, subtotal numeric)
returns pricing.address_check
language plpgsql stable
as $$
begin
    return (
        select c from pricing.address_check c
        where (c.restaurant_id, c.address_key) = (context.restaurant_id, pricing.address_key(context.address))
            and c.subtotal = find_address_check.subtotal and c.due_at is not distinct from context.due_at
            -- A refusal may end with the next minute, or when staff mend the zone.
            and c.answered_at > now() - interval '1 minute' * case when c.refusal is null then 5 else 1 end
        order by c.id desc limit 1
    );
end;
$$;

comment on function pricing.find_address_check is 'What iiko has just said of this address, sum and time.';
