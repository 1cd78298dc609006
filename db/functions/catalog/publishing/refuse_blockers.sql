create function catalog.refuse_blockers(reason text, blockers jsonb)
returns void
language sql stable
as $$
    select platform.refuse(422, reason, details => jsonb_agg(
        jsonb_strip_nulls(b.blocker) || jsonb_build_object('product', p.name) order by b.place
    ))
    from jsonb_array_elements(blockers) with ordinality b (blocker, place)
    join catalog.product p on p.id = (b.blocker ->> 'product_id')::bigint
    having count(*) > 0;
$$;

comment on function catalog.refuse_blockers is 'Refuses if there are blockers, and names their products.';

grant execute on function catalog.refuse_blockers to vitrina_admin;
