create function api_service.list_fields(shapes jsonb, body jsonb)
returns table (name text, is_required boolean, written text, example jsonb, description text)
language plpgsql immutable
as $$
begin
    if body ? '...' then
        return query select * from api_service.list_fields(shapes, shapes -> (body ->> '...') -> 1);
    end if;
    -- To `->> 0`, a lone type is a list of one.
    return query
    select rtrim(f.key, '?'), f.key not like '%?', f.value ->> 0, nullif(f.value -> 1, 'null'), f.value ->> 2
    from jsonb_each(body - '...') f;
end;
$$;

comment on function api_service.list_fields is 'A shape''s fields, with those that it takes from another.';
