create function ordering.read_dish_comments(lines jsonb)
returns text[]
language plpgsql stable
as $$
declare
    -- The quote refuses any other cart.
    listed jsonb := case when jsonb_typeof(lines) = 'array' and lines -> 100 is null then lines end;
    comments text[];
begin
    perform platform.invalid(format('lines[%s].comment', l.number - 1), 'INVALID_VALUE.not_text')
    from jsonb_array_elements(listed) with ordinality l (body, number)
    where jsonb_typeof(l.body -> 'comment') not in ('string', 'null');

    comments := array(
        select ordering.read_text(format('lines[%s].comment', l.number - 1), l.body ->> 'comment', false, 140)
        from jsonb_array_elements(listed) with ordinality l (body, number) order by l.number
    );
    return case when array_remove(comments, null) <> '{}' then comments end;
end;
$$;

comment on function ordering.read_dish_comments is 'What a guest wrote about each line, if about any.';
