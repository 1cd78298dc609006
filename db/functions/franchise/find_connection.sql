create function franchise.find_connection(connection_name text)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint := (
        select c.id from franchise.iiko_connection c
        where lower(c.name) = lower(btrim(connection_name))
    );
begin
    if found_id is null then
        perform platform.refuse(
            404,
            case count(*) when 0 then 'UNKNOWN_CONNECTION.none_yet' else 'UNKNOWN_CONNECTION.name' end,
            params => jsonb_build_object(
                'name', connection_name, 'connections', string_agg(c.name, ', ' order by c.name)
            )
        )
        from franchise.iiko_connection c;
    end if;
    return found_id;
end;
$$;

comment on function franchise.find_connection is 'A connection by its name, in any letter case.';
