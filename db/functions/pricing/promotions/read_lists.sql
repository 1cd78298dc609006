create function pricing.read_lists(stored pricing.promotion, fields jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    list record;
    lists jsonb := '{}'::jsonb;
    ids bigint[];
begin
    for list in
        select * from (values
            ('gift_variant_ids', 'catalog.product_variant'::regclass), ('tag_ids', 'catalog.tag'),
            ('variant_ids', 'catalog.product_variant'), ('product_ids', 'catalog.product'),
            ('category_ids', 'catalog.category'), ('restaurant_ids', 'restaurant.restaurant')
        ) l (field, target)
        where fields ? l.field
    loop
        ids := array(
            select x.id
            from jsonb_to_record(jsonb_build_object('ids', fields -> list.field)) as r (ids bigint[]),
                unnest(r.ids) with ordinality x (id, place)
            where x.id is not null group by x.id order by min(x.place)
        );
        if cardinality(ids) > (case when list.field = 'gift_variant_ids' then 20 else 2000 end) then
            perform platform.invalid(list.field, 'TOO_LONG.promotion_list');
        end if;
        -- What has been deleted since it was listed may stay.
        perform catalog.read_ids(jsonb_build_object(list.field, array(
            select id from unnest(ids) id where to_jsonb(stored) -> list.field @> to_jsonb(id) is not true
        )), list.field, list.target);
        lists := lists || jsonb_build_object(list.field, nullif(ids, '{}'));
    end loop;

    perform platform.refuse_absent(422, 'restaurant.restaurant', id::bigint, 'restaurant_ids')
    from jsonb_array_elements_text(nullif(lists -> 'restaurant_ids', 'null')) id
    where stored.franchisee_id is not null and not exists (
        select from pricing.place p where (p.id, p.franchisee_id) = (id.value::bigint, stored.franchisee_id)
    );

    if fields ? 'cities' then
        lists := lists || jsonb_build_object('cities', pricing.read_cities(stored, fields -> 'cities'));
    end if;
    return lists;
end;
$$;

comment on function pricing.read_lists is 'The given lists of a promotion, checked. An empty one is null.';
