create function catalog.accept_dishes(item_ids bigint[], with_replacements boolean)
returns bigint[]
language plpgsql
as $$
declare
    suggestion catalog.dish_suggestion;
    dish catalog.new_dish;
    owner_id bigint;
    product_ids bigint[] := '{}'::bigint[];
    connection bigint;
begin
    -- One connection at a time: what is a new product for the first may be an alias for the next.
    for connection in
        select distinct d.connection_id from catalog.new_dish d
        where d.triage_id in (select unnest(item_ids)) order by 1
    loop
        for suggestion in
            select * from catalog.dish_suggestion s
            where s.connection_id = connection and s.triage_ids && item_ids
                and (with_replacements or s.kind <> 'REPLACEMENT')
            order by s.id
        loop
            dish := (suggestion.sizes[1]).dish;
            owner_id := coalesce(suggestion.product_id, catalog.draft_product(suggestion.sizes));
            case suggestion.kind
                when 'REPLACEMENT' then
                    perform catalog.rebind_variant(suggestion.variant_id, dish.dish_id, dish.size_id);
                when 'ALIAS' then
                    perform catalog.add_alias(suggestion.variant_id, dish.dish_id, dish.size_id);
                when 'VARIANT' then perform catalog.add_sizes(owner_id, suggestion.sizes);
                else perform catalog.draft_variants(owner_id, suggestion.sizes);
            end case;
            product_ids := product_ids || owner_id;
        end loop;
    end loop;
    return product_ids;
end;
$$;

comment on function catalog.accept_dishes is
'Does what is suggested for these triage items, and gives the products.';

grant execute on function catalog.accept_dishes to vitrina_admin;
