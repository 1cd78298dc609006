create function catalog.restore_catalog(
    moment timestamptz, decisions jsonb default null, seen_entry_id bigint default null
)
returns jsonb
language plpgsql
as $$
declare
    back record;
begin
    perform catalog.begin_edit();
    back := catalog.changes_back_to(moment);
    perform platform.refuse(409, 'STALE_VERSION.catalog', 'last_entry_id')
    where back.last_entry_id <> seen_entry_id;
    return catalog.take_back(
        back.changes, '{"*": "overwrite"}' || coalesce(decisions, '{}'), 'RESTORE', to_jsonb(moment) #>> '{}'
    );
end;
$$;

comment on function catalog.restore_catalog is
'Puts the catalog back as it was at a moment, unless it has been edited since the caller looked.';

grant execute on function catalog.restore_catalog to vitrina_admin;
