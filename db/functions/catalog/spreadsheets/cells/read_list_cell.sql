create function catalog.read_list_cell(typed text, vocabulary text, words jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    item record;
    ids jsonb := '[]'::jsonb;
begin
    for item in
        -- A comma separates too, unless it is part of a name.
        select btrim(name) as name, catalog.find_sheet_word(name, vocabulary, words) as meanings
        from regexp_split_to_table(typed, '[;\n]') part, string_to_table(
            part, case when catalog.find_sheet_word(part, vocabulary, words) is null then ',' else ';' end
        ) name
        where catalog.tidy_cell(name) <> ''
    loop
        if jsonb_array_length(item.meanings) is distinct from 1 then
            perform platform.invalid(null, case
                when item.meanings is null then 'BAD_CELL.unknown_name' else 'BAD_CELL.ambiguous_name'
            end, jsonb_build_object('name', left(item.name, 200)));
        end if;
        ids := ids || item.meanings;
    end loop;
    return to_jsonb(array(select distinct id::bigint from jsonb_array_elements_text(ids) id order by 1));
end;
$$;

comment on function catalog.read_list_cell is 'The ids of the categories or labels that a cell names.';
