create function catalog.change_product_links(
    kind text, product_ids bigint[], added bigint[], removed bigint[]
)
returns void
language plpgsql
as $$
begin
    execute format(
        'delete from catalog.%I
         where product_id = any($1) and ($3 is null or %2$I = any($3)) and %2$I <> all($2)',
        'product_' || kind, kind || '_id'
    ) using product_ids, added, removed;
    execute format(
        'insert into catalog.%I (product_id, %I) select p, m from unnest($1) p, unnest($2) m
         on conflict do nothing', 'product_' || kind, kind || '_id'
    ) using product_ids, added;
end;
$$;

comment on function catalog.change_product_links is
'Adds and removes products'' tags, badges, attribute values or options. Null removes all but the added.';

grant execute on function catalog.change_product_links to vitrina_admin;
