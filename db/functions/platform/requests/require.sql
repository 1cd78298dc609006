create function platform.require(permission text)
returns boolean
language plpgsql stable
as $$
begin
    if not platform.may(permission) then
        raise sqlstate 'PT403' using message = 'FORBIDDEN',
            detail = format('This needs the permission %s.', permission);
    end if;
    return true;
end;
$$;

comment on function platform.require is 'True, or 403. A view asks in its WHERE, a function first thing.';

grant execute on function platform.require to vitrina_staff;
