create function catalog.publish_drafts(source_restaurant_id bigint)
returns table (slug text, name text, blockers jsonb, is_priced_zero boolean)
language plpgsql
as $$
declare
    -- One that has been published before is a draft because a person made it so.
    draft_ids bigint[] := array(
        select p.id from catalog.product p join catalog.drafted_product made on made.product_id = p.id
        left join catalog.product_variant v on v.product_id = p.id
        left join catalog.resolved_variant r on r.variant_id = v.id and r.restaurant_id = source_restaurant_id
        where p.status = 'DRAFT' and p.published_at is null
        group by p.id having count(r.id) > 0 or count(v.id) = 0
    );
begin
    perform catalog.set_status(
        array(select unnest(draft_ids) except select b.product_id from catalog.blockers(draft_ids) b),
        'PUBLISHED'
    );
    return query
    select p.slug, p.name,
        case when p.status = 'PUBLISHED' then '[]' else catalog.publication_blockers(p.id) end,
        p.id in (
            select v.product_id
            from catalog.product_variant v join catalog.resolved_variant r on r.variant_id = v.id
            where r.restaurant_id = source_restaurant_id and r.price = 0 and v.enabled
        )
    from catalog.product p where p.id = any(draft_ids) order by p.id;
end;
$$;

comment on function catalog.publish_drafts is
'Publishes the drafts of a restaurant''s dishes that pass the checklist, and reports on each.';
