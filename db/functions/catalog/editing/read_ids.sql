create function catalog.read_ids(fields jsonb, field text, target regclass)
returns bigint[]
language plpgsql stable
as $$
declare
    wanted bigint[];
    unknown bigint;
begin
    wanted := array(
        select item.id::bigint
        from jsonb_path_query(fields -> field, 'lax $[*]') with ordinality listed (value, place),
            btrim(listed.value #>> '{}') item (id)
        where listed.value <> 'null'
        group by 1 order by min(listed.place)
    );
    execute format('select min(w) from unnest($1) w where w not in (select id from %s)', target)
    into unknown using wanted;
    if unknown is not null then
        perform platform.refuse_absent(422, target, unknown, field);
    end if;
    return wanted;
exception when data_exception then
    perform platform.invalid(field, 'INVALID_VALUE.not_ids');
    return null;
end;
$$;

comment on function catalog.read_ids is 'The ids that a field lists, in order and once each. All must exist.';

grant execute on function catalog.read_ids to vitrina_admin;
