create view catalog.resolved_variant with (security_invoker) as
select distinct on (x.restaurant_id, x.variant_id) x.*
from (
    select
        s.variant_id,
        s.alias_id,
        null::bigint as stands_in_for,
        d.*
    from catalog.variant_source as s
    inner join iiko_import.dish as d
        on (s.dish_id, platform.uuid_key(s.size_id)) = (d.dish_id, platform.uuid_key(d.size_id))
    union all
    select
        s.variant_id,
        s.alias_id,
        lost.id as stands_in_for,
        d.*
    from catalog.variant_source as s
    inner join iiko_import.dish as lost
        on (s.dish_id, platform.uuid_key(s.size_id)) = (lost.dish_id, platform.uuid_key(lost.size_id))
    inner join iiko_import.dish as d on (lost.restaurant_id, lost.successor_id) = (d.restaurant_id, d.id)
    where
        lost.successor_id is not null
        and not exists (
            select 1 from catalog.declined_successor as n
            where
                (n.variant_id, n.iiko_item_id, platform.uuid_key(n.iiko_size_id))
                = (s.variant_id, d.dish_id, platform.uuid_key(d.size_id))
        )
) as x
order by
    x.restaurant_id asc, x.variant_id asc, x.state <> 'OK' asc, x.successor_id is not null asc,
    x.stands_in_for is not null asc, x.alias_id desc nulls first;

comment on view catalog.resolved_variant is
'The dish that a variant is in a restaurant: OK before last-good, then the primary, then newer aliases, '
'then a certain successor of one of those, which always outranks the dish that it stands in for.';

grant select on table catalog.resolved_variant to vitrina_staff;
