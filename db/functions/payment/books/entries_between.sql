create function payment.entries_between(entity_id bigint, since timestamptz, until timestamptz)
returns setof payment.entry
language sql stable
as $$
    select e.* from payment.entry e
    where e.booked_at >= (select coalesce(since, '-infinity'))
        and e.booked_at < (select coalesce(until, 'infinity'))
        and (
            entity_id is null or e.shop_id in (select s.id from payment.shop s where s.legal_entity_id = entity_id)
        );
$$;

comment on function payment.entries_between is 'The books of a period, for one legal entity or for all.';

grant execute on function payment.entries_between to vitrina_staff;
