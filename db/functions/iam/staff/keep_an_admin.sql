create function iam.keep_an_admin()
returns trigger
language plpgsql
as $$
begin
    -- Two administrators removing each other must not both see the other still there.
    perform pg_advisory_xact_lock(hashtextextended('administrators', 0));
    if not exists (
        select from iam.admin_user u join iam.admin_user_role r on r.user_id = u.id
        where r.role_code = 'ADMIN' and u.is_active and u.password_hash is not null
    ) then
        perform platform.refuse(409, 'LAST_ADMIN.stays');
    end if;
    return null;
end;
$$;

comment on function iam.keep_an_admin is 'There is always an administrator who can sign in.';

create trigger keep_an_admin after update or delete on iam.admin_user_role
for each row when (old.role_code = 'ADMIN') execute function iam.keep_an_admin();

create trigger keep_an_admin after update on iam.admin_user
for each row when (old.franchisee_id is null and old.is_active and not new.is_active)
execute function iam.keep_an_admin();
