create function catalog.match_revision_variants(owner_id bigint, earlier jsonb)
returns table (earlier_id bigint, variant_id bigint, dish_id uuid, size_id uuid)
language sql stable
as $$
    -- A product has a dish once, so of two that claim it the one that still exists wins.
    select distinct on (3, 4)
        was.id, coalesce(live.id, was.id), coalesce(live.iiko_dish_id, last.dish_id),
        case when live.id is null then last.size_id else live.iiko_size_id end
    from jsonb_populate_recordset(null::catalog.product_variant, earlier) was
    left join catalog.former_source last on last.variant_id = was.id and last.alias_id is null
    left join lateral (
        select v.* from catalog.product_variant v join catalog.variant_source s on s.variant_id = v.id
        where v.product_id = owner_id and (
            v.id = was.id
            -- One that was deleted and added again has another id, and may have been rebound since.
            or s.dish_id = last.dish_id and s.size_id is not distinct from last.size_id and (
                s.alias_id is null or not earlier @> jsonb_build_array(jsonb_build_object('id', v.id))
            )
        )
        order by v.id <> was.id, s.alias_id nulls first limit 1
    ) live on true
    where live.id is not null or last.id is not null
    order by 3, 4, live.id is distinct from was.id, was.id;
$$;

comment on function catalog.match_revision_variants is
'Which variant each of a revision''s is today, and its dish. A deleted one has the dish it had last.';

grant execute on function catalog.match_revision_variants to vitrina_admin;
