create function catalog.accept_dishes(item_ids bigint [], with_replacements boolean)
returns bigint []
language plpgsql
as $$
declare
    suggestion catalog.dish_suggestion;
    dish catalog.new_dish;
    owner_id bigint;
    product_ids bigint[] := '{}'::bigint[];
    handled bigint;
begin
    -- One connection at a time: what is a new product for the first may be an alias for the next.
    loop
        handled := null;
        for suggestion in
            select * from catalog.dish_suggestion s
            where s.triage_ids && item_ids and (with_replacements or s.kind <> 'REPLACEMENT')
            order by s.connection_id, s.id
        loop
            exit when suggestion.connection_id <> handled;
            handled := suggestion.connection_id;
            dish := (suggestion.sizes[1]).dish;
            owner_id := coalesce(suggestion.product_id, catalog.draft_product(suggestion.sizes));
            case suggestion.kind
                when 'REPLACEMENT' then
                    perform catalog.rebind_variant(suggestion.variant_id, dish.dish_id, dish.size_id);
                when 'ALIAS' then perform catalog.add_alias(suggestion.variant_id, dish.dish_id, dish.size_id);
                else perform catalog.draft_variants(owner_id, suggestion.sizes);
            end case;
            product_ids := product_ids || owner_id;
        end loop;
        exit when handled is null;
    end loop;
    return product_ids;
end;
$$;

comment on function catalog.accept_dishes is 'Does what is suggested for these triage items, and gives the products.';
