create function catalog.dish_match_keys(dish iiko_import.dish)
returns table (confidence numeric, reason text, mark text, size_name text)
language sql stable
as $$
    select m.*, catalog.fold_text(s ->> 'size_name')
    from catalog.dish_snapshot(dish) s, lateral (values
        (0.95, 'SAME_SKU', s ->> 'sku'),
        (0.8, 'SAME_NAME_AND_GROUP', jsonb_build_array(
            catalog.fold_text(s ->> 'name'), s -> 'accounting_group', (catalog.dish_identity(s)).amount
        )::text)
    ) m;
$$;

comment on function catalog.dish_match_keys is
'What a dish keeps when it is re-created, and how telling each is.';

grant execute on function catalog.dish_match_keys to vitrina_admin;
