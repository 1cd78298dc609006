create function franchise.require_unused_key(clean_key text, except_id bigint default null)
returns void
language plpgsql stable
as $$
declare
    holder text := (
        select min(c.name) from franchise.iiko_connection c
        where c.id is distinct from except_id and platform.decrypt(c.api_key) = clean_key
    );
begin
    if holder is not null then
        -- The holder may be another franchisee, so only the command line's hint names it.
        perform platform.refuse(
            409, 'KEY_IN_USE.other_connection', 'secret', jsonb_build_object('connection', holder)
        );
    end if;
end;
$$;

comment on function franchise.require_unused_key is
'Refuses a second connection with one key, which would double its restaurants and its calls.';
