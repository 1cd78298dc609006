create function catalog.name_row(of_table text, row_id text, known jsonb)
returns text
language plpgsql stable
as $$
declare
    fields jsonb := coalesce(platform.record_fields(of_table, row_id), '{}')
        || coalesce(known -> (of_table || ':' || row_id), '{}');
begin
    return coalesce(
        fields ->> 'display_name', fields ->> 'name', fields ->> 'title', fields ->> 'original_name',
        case
            when fields ->> 'variant_option_id' is not null
                then catalog.name_row('catalog.variant_option', fields ->> 'variant_option_id', known)
            when of_table = 'catalog.grid_item' then catalog.name_row('catalog.product', (
                select p.product_id::text from catalog.grid_product_item p
                where p.grid_item_id = row_id::bigint
            ), known)
            when of_table = 'catalog.item_triage'
                then iiko_import.name_mentioned_ids(fields) ->> (fields ->> 'iiko_item_id')
        end
    );
end;
$$;

comment on function catalog.name_row is
'What a row is called, even one that only a set of changes knows yet.';
