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
        raise sqlstate 'PT404' using message = 'NOT_FOUND code',
            detail = format('There is no role "%s".', typed_code);
    elsif holders > 0 then
        raise sqlstate 'PT409' using message = 'IN_USE code', detail = format(
            'The role "%s" cannot be deleted while anybody has it, even if deactivated. People who have it: %s.',
            existing.name, holders
        );
    end if;
    delete from iam.role r where r.code = existing.code;
end;
$$;

comment on function iam.delete_role is 'Deletes a role that is neither built in nor held.';

grant execute on function iam.delete_role to vitrina_admin;
