create function platform.announce_upgrade()
returns void
language sql
as $$
    select platform.publish('upgraded');
    notify pgrst, 'reload schema';
$$;

comment on function platform.announce_upgrade is 'Tells the modules and PostgREST that code changed.';
