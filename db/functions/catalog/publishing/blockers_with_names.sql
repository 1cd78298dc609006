create function catalog.blockers_with_names(blockers jsonb)
returns jsonb
language sql stable
as $$
    select jsonb_agg(b.blocker || jsonb_build_object('product', p.name) order by b.place)
    from jsonb_array_elements(blockers) with ordinality b (blocker, place)
    join catalog.product p on p.id = (b.blocker ->> 'product_id')::bigint;
$$;

comment on function catalog.blockers_with_names is 'Adds its product''s name to each blocker of a refusal.';

grant execute on function catalog.blockers_with_names to vitrina_admin;
