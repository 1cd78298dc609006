create function catalog.read_cell(cell jsonb, col catalog.sheet_column, shape regtype, words jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    typed text := catalog.tidy_cell(coalesce(cell ->> 'date', cell ->> 'error', cell #>> '{}'));
    value jsonb;
begin
    if typed like '''%' and catalog.is_mangled_in_csv(substr(typed, 2)) then
        typed := substr(typed, 2);
    end if;
    if cell ->> 'date' is not null and col.type <> 'day' then
        perform platform.invalid(null, 'BAD_CELL.date');
    elsif cell ->> 'error' is not null
        or typed ~ '^(#(N/A|Н/Д|[A-ZА-Я/0]+[!?]|#+)|(Err|Ошибка): ?5\d\d)$' then
        perform platform.invalid(null, 'BAD_CELL.formula_error');
    elsif typed ~ '\ufffd|\?\?\?\?' then
        perform platform.invalid(null, 'BAD_CELL.lost_letters');
    elsif col.type = 'list' then
        return catalog.read_list_cell(typed, col.vocabulary, words);
    elsif typed = '' then
        return 'null'::jsonb;
    elsif col.type = 'choice' then
        value := catalog.find_sheet_word(typed, col.vocabulary, words) -> 0;
        if value is null then
            perform platform.invalid(
                null, 'BAD_CELL.choice', jsonb_build_object('all', string_agg(w.label, ', '))
            )
            from catalog.list_sheet_words(null) w where w.vocabulary = col.vocabulary;
        end if;
        return value;
    elsif col.type = 'day' then
        return catalog.read_days_and_places(jsonb_build_object(col.field, typed)) -> col.field;
    elsif col.type = 'number' then
        value := catalog.read_number_cell(cell, col.field);
    else
        value := to_jsonb(case col.field
            when 'slug' then platform.read_slug(left(typed, 200)) else typed
        end);
    end if;
    return platform.check_fields(shape, jsonb_build_object(col.field, value)) -> col.field;
end;
$$;

comment on function catalog.read_cell is
'A cell''s value by the rules of any edit, or a 422 that says why not.';
