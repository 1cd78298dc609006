create function franchise.require_unused_key(clean_key text, except_id bigint default null)
returns void
language sql stable
as $$
    -- The holder may be another franchisee, so only the command line's hint names it.
    select platform.refuse(
        409, 'KEY_IN_USE.other_connection', 'secret', jsonb_build_object('connection', min(c.name))
    )
    from franchise.iiko_connection c
    where c.id is distinct from except_id and platform.decrypt(c.api_key) = clean_key
    having count(*) > 0;
$$;

comment on function franchise.require_unused_key is
'Refuses a second connection with one key, which would double its restaurants and its calls.';
