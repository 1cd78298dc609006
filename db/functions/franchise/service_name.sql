create function franchise.service_name(typed text)
returns text
language sql stable
as $$
    select platform.invalid('service', 'INVALID_VALUE.service')
    where upper(btrim(typed)) in ('IIKO', 'YOOKASSA', 'OFD') is not true;
    select upper(btrim(typed));
$$;

comment on function franchise.service_name is 'One of the services that take a secret, in any case.';

grant execute on function franchise.service_name to vitrina_staff;
