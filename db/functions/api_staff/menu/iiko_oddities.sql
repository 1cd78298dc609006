create view iiko_oddities with (security_invoker) as
select
    md5(list.connection_id || list.kind || f.items) as id,
    list.kind,
    min(f.name) as name,
    f.items::jsonb as items,
    (
        select string_agg(i.item ->> 'sku', ' ') from jsonb_array_elements(f.items::jsonb) as i (item)
    ) as skus,
    list.connection_id,
    string_to_array(
        string_agg(list.restaurant_ids, ',' order by list.sample_id), ','
    )::bigint[] as restaurant_ids
-- Restaurants that share an iiko mostly have equal lists, and only one of those is unpacked.
from (
    select
        r.iiko_connection_id as connection_id,
        x.kind,
        min(r.id) as sample_id,
        string_agg(r.id::text, ',' order by r.id) as restaurant_ids
    from catalog.oddity_list as x
    inner join restaurant.restaurant as r on x.restaurant_id = r.id
    where r.status = 'ACTIVE'
    group by r.iiko_connection_id, x.kind, x.digest
) as list
inner join catalog.oddity_list as one on list.sample_id = one.restaurant_id and list.kind = one.kind
cross join jsonb_to_recordset(one.findings) as f (name text, items text)
where platform.require('availability.read')
group by list.connection_id, list.kind, f.items;

comment on view iiko_oddities is
'What looks wrong in iiko''s data, once for each iiko, with the dishes and sizes to look at there. The '
'kind is WEIGHT_MISMATCH, SAME_WEIGHT, LARGER_IS_CHEAPER, DUPLICATE_NAME or NO_NUTRITION.';

grant select on iiko_oddities to vitrina_staff;
