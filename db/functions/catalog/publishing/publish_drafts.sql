create function catalog.publish_drafts(source_restaurant_id bigint)
returns table (slug text, name text, blockers jsonb, is_priced_zero boolean)
language plpgsql
as $$
declare
    draft_ids bigint[] := catalog.never_published_drafts(source_restaurant_id);
    reasons jsonb := (
        select jsonb_object_agg(x.product_id, x.reasons) from (
            select r.product_id, jsonb_agg(
                jsonb_strip_nulls(to_jsonb(r) - 'product_id')
                order by r.rule not in ('FEE', 'FREE', 'BY_WEIGHT'), r.rule, r.variant_id
            ) as reasons
            from catalog.draft_reasons(draft_ids) r group by r.product_id
        ) x
    );
begin
    perform catalog.set_product_status(
        array(select id from unnest(draft_ids) id where reasons -> id::text is null), 'PUBLISHED'
    );
    return query
    select p.slug, p.name, coalesce(reasons -> p.id::text, '[]'),
        p.id in (
            select v.product_id
            from catalog.product_variant v join catalog.resolved_variant r on r.variant_id = v.id
            where r.restaurant_id = source_restaurant_id and r.price = 0 and v.enabled
        )
    from catalog.product p where p.id = any(draft_ids) order by p.id;
end;
$$;

comment on function catalog.publish_drafts is
'Publishes the drafts of a restaurant''s dishes that have no reason to stay drafts, and reports on each.';

grant execute on function catalog.publish_drafts to vitrina_admin;
