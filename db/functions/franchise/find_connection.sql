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
        raise sqlstate 'PT404' using message = 'UNKNOWN_CONNECTION',
            detail = format('There is no connection "%s".', connection_name),
            hint = coalesce(
                'The connections are: '
                || (select string_agg(c.name, ', ' order by c.name) from franchise.iiko_connection c)
                || '.', 'Add one with `vitrina connect`.'
            );
    end if;
    return found_id;
end;
$$;

comment on function franchise.find_connection is 'A connection by its name, in any letter case.';
