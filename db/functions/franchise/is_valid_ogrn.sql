create function franchise.is_valid_ogrn(ogrn text)
returns boolean
language sql immutable
return case
    when ogrn ~ '^[15][0-9]{12}$' then left(ogrn, 12)::bigint % 11 % 10 = right(ogrn, 1)::integer
    when ogrn ~ '^3[0-9]{14}$' then left(ogrn, 14)::bigint % 13 % 10 = right(ogrn, 1)::integer
    else false
end;

comment on function franchise.is_valid_ogrn is 'Whether an OGRN or OGRNIP has its form and check digit.';

grant execute on function franchise.is_valid_ogrn to vitrina_staff;
