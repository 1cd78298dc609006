create function media.update_file(file_id bigint, changes jsonb)
returns void
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('media.file_fields', changes);
begin
    if jsonb_typeof(fields -> 'crops') <> 'object' then
        perform platform.invalid('crops', 'INVALID_VALUE.crops');
    end if;
    perform platform.write_row('media.file', file_id, fields - 'crops');
    perform media.set_crop(file_id, c.key, c.value) from jsonb_each(fields -> 'crops') c;
end;
$$;

comment on function media.update_file is 'Sets the given fields and crops of a file, all or none.';

grant execute on function media.update_file to vitrina_admin;
