create function iam.refuse_taken_role_name()
returns trigger
language plpgsql
as $$
begin
    -- The index would refuse the second of two at once, but could not say why.
    perform pg_advisory_xact_lock(hashtextextended('role names', 0));
    if exists (
        select from iam.role r
        where r.code <> new.code and iam.role_name_key(r.name) = iam.role_name_key(new.name)
    ) then
        perform platform.refuse(
            409, 'ROLE_NAME_TAKEN.by_another', 'name', jsonb_build_object('name', new.name)
        );
    end if;
    return new;
end;
$$;

comment on function iam.refuse_taken_role_name is 'People give roles by name, so no two share one.';

create trigger refuse_taken_role_name before insert or update of name on iam.role
for each row execute function iam.refuse_taken_role_name();
