create function iam.keep_an_owner()
returns trigger
language plpgsql
as $$
declare
    -- Head office may remove anybody, since it can invite the next owner.
    own_id bigint := nullif(platform.context('scope'), 'all')::bigint;
    lost text[];
begin
    if own_id is null then
        return null;
    elsif tg_table_name = 'admin_user' then
        lost := iam.permissions_of((to_jsonb(old) ->> 'id')::bigint);
    else
        lost := array(
            select p.permission from iam.role_permission p where p.role_code = to_jsonb(old) ->> 'role_code'
        );
    end if;
    -- Two owners removing each other must not both see the other still there.
    perform pg_advisory_xact_lock(hashtextextended('owners of ' || own_id, 0));
    if not exists (
        select from iam.admin_user u
        where u.franchisee_id = own_id and u.is_active and u.password_hash is not null
            and iam.permissions_of(u.id) @> array_append(lost, 'staff.write')
    ) then
        perform platform.refuse(409, 'LAST_OWNER.stays');
    end if;
    return null;
end;
$$;

comment on function iam.keep_an_owner is
'A franchisee''s staff cannot give up rights unless somebody who can sign in could grant them again.';

create trigger keep_an_owner after update or delete on iam.admin_user_role
for each row execute function iam.keep_an_owner();

create trigger keep_an_owner after update on iam.admin_user
for each row when (old.is_active and not new.is_active) execute function iam.keep_an_owner();
