create function catalog.write_cell(value jsonb, labels jsonb, is_csv boolean, language text)
returns jsonb
language plpgsql immutable
as $$
declare
    cell text := value #>> '{}';
begin
    if jsonb_typeof(value) = 'number' and not is_csv then
        return to_jsonb(trim_scale(cell::numeric));
    elsif jsonb_typeof(value) = 'number' then
        cell := trim_scale(cell::numeric)::text;
        return to_jsonb(case language when 'ru' then replace(cell, '.', ',') else cell end);
    elsif jsonb_typeof(value) = 'array' then
        select string_agg(labels ->> id, '; ') into cell from jsonb_array_elements_text(value) id;
    elsif labels is not null then
        return labels -> cell;
    end if;
    if is_csv and catalog.is_mangled_in_csv(cell) then
        cell := '''' || cell;
    end if;
    return to_jsonb(coalesce(cell, ''));
end;
$$;

comment on function catalog.write_cell is 'A value as its cell. "labels" words a choice or a list.';
