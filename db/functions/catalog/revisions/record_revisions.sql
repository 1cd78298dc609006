create function catalog.record_revisions()
returns void
language sql
as $$
    insert into catalog.product_revision (product_id, version, content, author)
    select p.id, p.version, now_is.content, catalog.current_author()
    from catalog.product_content p
    cross join lateral (
        select to_jsonb(p) - '{id,published_at,version,created_at,updated_at}'::text[] || jsonb_build_object(
            'variants', array(
                select to_jsonb(v) - '{product_id,created_at,updated_at}'::text[]
                from catalog.product_variant v where v.product_id = p.id order by v.position, v.id
            )
        ) as content
        offset 0
    ) now_is
    where p.updated_at = now() and now_is.content is distinct from (
        select r.content from catalog.product_revision r where r.product_id = p.id
        order by r.version desc limit 1
    )
    on conflict (product_id, version) do update set content = excluded.content;
$$;

comment on function catalog.record_revisions is
'Keeps the content of each product that this transaction changed.';
