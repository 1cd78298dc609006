create function storefront.planned_dishes(of_restaurant bigint)
returns setof catalog.resolved_variant
language plpgsql stable rows 1
as $$
begin
    if platform.context('plan') is not null then
        return query
        select s.variant_id, s.alias_id, null::bigint, d.*
        from storefront.previewed_plan p
        cross join jsonb_populate_recordset(null::catalog.variant_source, p.new_variants) s
        join iiko_import.dish d on (d.restaurant_id, d.dish_id) = (of_restaurant, s.dish_id)
            and d.size_id is not distinct from s.size_id
        where not exists (select from catalog.product_variant v where v.id = s.variant_id);
    end if;
end;
$$;

comment on function storefront.planned_dishes is
'The dishes of the variants that exist only in the previewed plan.';
