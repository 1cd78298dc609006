create function platform.on_restored()
returns void
language sql
as $$
    select platform.announce_lost_history();
$$;

comment on function platform.on_restored is
'For a backup of this version. An older one''s upgrade does the same.';
