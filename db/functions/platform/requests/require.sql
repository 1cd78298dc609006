create function platform.require(permission text)
returns boolean
language plpgsql stable
as $$
begin
    if not platform.may(permission) then
        perform platform.refuse(
            403, 'FORBIDDEN.permission', null, jsonb_build_object('permission', permission)
        );
    end if;
    return true;
end;
$$;

comment on function platform.require is 'True, or 403. A view asks in its WHERE, a function first thing.';

grant execute on function platform.require to vitrina_staff;
