create function catalog.publish_drafts(source_restaurant_id bigint)
returns table (slug text, name text, blockers jsonb, is_priced_zero boolean)
language plpgsql
as $$
declare
    draft_id bigint;
begin
    for draft_id, slug, name, is_priced_zero in
        select p.id, p.slug, p.name, bool_or(d.price = 0 and v.enabled) is true
        from catalog.product p
        join catalog.drafted_product made on made.product_id = p.id
        left join catalog.product_variant v on v.product_id = p.id
        left join iiko_import.dish d on d.restaurant_id = source_restaurant_id
            and d.dish_id = v.iiko_dish_id and d.size_id is not distinct from v.iiko_size_id
        -- One that has been published before is a draft because a person made it so.
        where p.status = 'DRAFT' and p.published_at is null
        group by p.id
        having count(d.id) > 0 or count(v.id) = 0
        order by p.id
    loop
        blockers := catalog.publication_blockers(draft_id);
        if blockers = '[]' then
            perform catalog.publish_product(draft_id);
        end if;
        return next;
    end loop;
end;
$$;

comment on function catalog.publish_drafts is
'Publishes the drafts of a restaurant''s dishes that pass the checklist, and reports on each.';
