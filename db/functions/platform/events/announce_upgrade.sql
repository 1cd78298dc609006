create function platform.announce_upgrade()
returns void
language sql
as $$
    select platform.announce_lost_history();
    select platform.publish('upgraded');
    notify pgrst, 'reload schema';
$$;

comment on function platform.announce_upgrade is 'Tells the modules and PostgREST that code changed.';
