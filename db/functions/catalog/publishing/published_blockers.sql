create function catalog.published_blockers(compared_ids bigint[] default null)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(b), '[]')
    from catalog.find_blockers(
        array(select p.id from catalog.product p where p.status = 'PUBLISHED'), compared_ids
    ) b;
$$;

comment on function catalog.published_blockers is 'The blockers that iiko has given published products.';
