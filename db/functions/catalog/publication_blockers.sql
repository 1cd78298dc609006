create function catalog.publication_blockers(checked_product_id bigint)
returns jsonb
language sql stable
as $$
    select coalesce(
        jsonb_agg(jsonb_strip_nulls(to_jsonb(b) - 'product_id') order by b.rule, b.variant_id), '[]'
    )
    from catalog.blockers(array[checked_product_id]) b;
$$;

comment on function catalog.publication_blockers is 'One product''s checklist, as a JSON list.';
