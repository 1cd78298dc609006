create function media.delete_file(deleted_id bigint)
returns void
language plpgsql
as $$
begin
    delete from media.file f where f.id = deleted_id;
exception when foreign_key_violation then
    perform platform.refuse(409, 'IN_USE.file');
end;
$$;

comment on function media.delete_file is 'Deletes an unused file. Its objects are collected later.';

grant execute on function media.delete_file to vitrina_admin;
