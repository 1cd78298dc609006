create function customer.find_lookup(wanted_hash bytea)
returns customer.name_lookup
language sql stable
as $$
    select l from customer.name_lookup l
    where l.query_hash = wanted_hash
        and (l.names is not null or l.addresses is not null or l.asked_at > now() - interval '1 minute')
    order by l.id desc limit 1;
$$;

comment on function customer.find_lookup is 'A call that was answered, or is too recent to repeat.';
