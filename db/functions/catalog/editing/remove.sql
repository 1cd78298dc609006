create function catalog.remove(target regclass, row_id bigint, expected integer)
returns void
language plpgsql
as $$
declare
    broken text;
begin
    perform catalog.lock_version(target, row_id, expected);
    execute format('delete from %s where id = $1', target) using row_id;
exception when foreign_key_violation then
    get stacked diagnostics broken = constraint_name;
    raise sqlstate 'PT409' using message = 'IN_USE', detail = concat_ws(
        ' ', (select r.message from platform.constraint_rule r where r.name = broken),
        catalog.name_users(target, row_id)
    );
end;
$$;

comment on function catalog.remove is 'Deletes a row at its version, or names what still needs it.';
