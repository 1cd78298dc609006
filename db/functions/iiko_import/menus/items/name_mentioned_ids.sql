create function iiko_import.name_mentioned_ids(document jsonb)
returns jsonb
language sql stable
as $$
    with mentioned (id) as (
        select distinct found[1]::uuid
        from regexp_matches(document::text, '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'g') found
    )
    select coalesce(jsonb_object_agg(m.id, named.name), '{}')
    from mentioned m
    cross join lateral (
        select source_name as name from iiko_import.imported_dish where dish_id = m.id
        union all
        select source_name from iiko_import.imported_modifier where modifier_id = m.id
        union all
        select name from iiko_import.organization where id = m.id
        union all
        select name from iiko_import.terminal_group where id = m.id
        union all
        select name from iiko_import.order_type where id = m.id
        union all
        select name from iiko_import.payment_type where id = m.id
        union all
        -- No index leads to a size but through its dish.
        select d.source_data ->> 'size_name' from iiko_import.imported_dish d
        where d.size_id = m.id and d.dish_id = any(array(select x.id from mentioned x))
        limit 1
    ) named;
$$;

comment on function iiko_import.name_mentioned_ids is
'What iiko calls the ids that a document mentions, as {id: name}.';

grant execute on function iiko_import.name_mentioned_ids to vitrina_admin;
