create function catalog.lock_version(target regclass, row_id bigint, expected integer)
returns void
language plpgsql
as $$
declare
    stored integer;
begin
    perform catalog.begin_edit(), platform.visible(target, row_id);
    execute format('select version from %s where id = $1', target) into stored using row_id;
    if expected is null then
        perform platform.invalid('version', 'REQUIRED', 'Send the version that you are changing.');
    elsif expected <> stored then
        raise sqlstate 'PT409' using message = 'STALE_VERSION version',
            detail = jsonb_build_object('version', stored),
            hint = 'Somebody has changed this since you read it.';
    end if;
end;
$$;

comment on function catalog.lock_version is 'Begins an edit, unless the row has moved past a version.';
