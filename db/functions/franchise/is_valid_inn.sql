create function franchise.is_valid_inn(inn text)
returns boolean
language sql immutable
as $$
    -- Each check digit weighs the digits before it by the tail of one list.
    select case when inn ~ '^([0-9]{10}|[0-9]{12})$' and inn !~ '^00' then (
        select bool_and(substr(inn, place, 1)::integer = (
            select sum(substr(inn, i, 1)::integer * ('{3,7,2,4,10,3,5,9,4,6,8}'::integer[])[12 - place + i])
            from generate_series(1, place - 1) i
        ) % 11 % 10)
        from generate_series(case length(inn) when 10 then 10 else 11 end, length(inn)) place
    ) else false end;
$$;

comment on function franchise.is_valid_inn is 'Whether an INN has its length and check digits.';

grant execute on function franchise.is_valid_inn to vitrina_staff;
