create function catalog.remove(target regclass, row_id bigint, expected integer)
returns void
language plpgsql
as $$
begin
    perform catalog.lock_version(target, row_id, expected);
    execute format('delete from %s where id = $1', target) using row_id;
exception when foreign_key_violation then
    raise sqlstate 'PT409' using message = 'IN_USE', detail = 'Something still uses it.';
end;
$$;

comment on function catalog.remove is 'Deletes a row at its version, unless something needs it.';
