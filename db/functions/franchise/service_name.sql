create function franchise.service_name(typed text)
returns text
language plpgsql stable
as $$
begin
    if upper(btrim(typed)) in ('IIKO', 'YOOKASSA', 'OFD') is not true then
        perform platform.invalid('service', 'INVALID_VALUE.service');
    end if;
    return upper(btrim(typed));
end;
$$;

comment on function franchise.service_name is 'One of the services that take a secret, in any case.';

grant execute on function franchise.service_name to vitrina_staff;
