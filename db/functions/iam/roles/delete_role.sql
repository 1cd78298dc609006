create function iam.delete_role(typed_code text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    existing iam.role := iam.lock_custom_role(typed_code);
    holders bigint := (select count(*) from iam.admin_user_role r where r.role_code = existing.code);
begin
    if existing.code is null then
        perform platform.refuse(404, 'NOT_FOUND.no_role', 'code', jsonb_build_object('code', typed_code));
    elsif holders > 0 then
        perform platform.refuse(
            409, 'IN_USE.role', 'code', jsonb_build_object('role', existing.name, 'holders', holders)
        );
    end if;
    delete from iam.role r where r.code = existing.code;
end;
$$;

comment on function iam.delete_role is 'Deletes a role that is neither built in nor held.';

grant execute on function iam.delete_role to vitrina_admin;
