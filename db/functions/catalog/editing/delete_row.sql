create function catalog.delete_row(target regclass, row_id bigint, expected integer)
returns void
language plpgsql
as $$
declare
    broken text;
begin
    perform catalog.begin_edit_at_version(target, row_id, expected);
    execute format('delete from %s where id = $1', target) using row_id;
exception when foreign_key_violation then
    get stacked diagnostics broken = constraint_name;
    perform platform.refuse(
        409, 'IN_USE.' || broken, null, jsonb_build_object('users', catalog.describe_uses(target, row_id))
    );
end;
$$;

comment on function catalog.delete_row is 'Deletes a row at its version, or names what still needs it.';

grant execute on function catalog.delete_row to vitrina_admin;
