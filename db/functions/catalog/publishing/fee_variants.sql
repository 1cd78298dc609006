create function catalog.fee_variants(variant_ids bigint[])
returns setof bigint
language sql stable
as $$
    select s.variant_id
    from catalog.variant_source s, catalog.live_dish(s.dish_id, s.size_id) d
    where s.variant_id = any(variant_ids) and d.source_data ->> 'type' = 'SERVICE'
    union
    select s.variant_id from catalog.variant_source s
    where s.variant_id = any(variant_ids) and s.dish_id in (select f.dish_id from iiko_import.fee_product f);
$$;

comment on function catalog.fee_variants is
'Those of these variants that iiko calls a service, or that a delivery zone charges its fee as.';

grant execute on function catalog.fee_variants to vitrina_admin;
