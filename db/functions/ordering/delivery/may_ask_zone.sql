create function ordering.may_ask_zone(of_restaurant bigint, who text, is_stranger boolean)
returns boolean
language sql stable
as $$
    select d.has_restrictions and not d.is_key_refused and (
        -- Strangers have a share of their own, so that they cannot spend the guests'.
        select count(*) filter (where c.asker = who) < 12
            and count(*) filter (where is_same_key and c.is_anonymous = is_stranger)
                < case when is_stranger then 30 else 120 end
            and count(*) filter (where is_same_key and c.rest_until > now()) = 0
        from pricing.address_check c
        join restaurant.restaurant asked on asked.id = c.restaurant_id,
            lateral (select asked.iiko_connection_id = r.iiko_connection_id) k (is_same_key)
        where c.asked_at > now() - interval '1 minute'
    )
    from restaurant.restaurant r join iiko_import.delivery_terms d on d.restaurant_id = r.id
    where r.id = of_restaurant;
$$;

comment on function ordering.may_ask_zone is
'Whether iiko may be asked about another address this minute. It blocks keys that ask too often.';
