create function catalog.draft_product(sizes catalog.suggested_dish[])
returns bigint
language plpgsql
as $$
declare
    proposed record := catalog.propose_texts(sizes);
    new_id bigint;
begin
    -- Its texts stay null, so that they follow iiko until a person writes them.
    insert into catalog.product (name, slug)
    values (proposed.name, catalog.draft_slug(proposed.name, (sizes[1]).dish))
    returning id into new_id;
    insert into catalog.drafted_product (product_id) values (new_id);

    perform catalog.place_products(array[new_id], (catalog.draft_category(
        source || jsonb_build_object('name', (catalog.split_size(source ->> 'name')).base)
    )).grid_id)
    from unnest(sizes) s, jsonb_array_elements((s.dish).source_data -> 'categories') source
    where source -> 'is_hidden' = 'false'
        or not (s.dish).source_data -> 'categories' @> '[{"is_hidden": false}]';
    return new_id;
end;
$$;

comment on function catalog.draft_product is 'Makes a suggested product, and places it as iiko does.';

grant execute on function catalog.draft_product to vitrina_admin;
