create function franchise.seller(name text, inn text, ogrn text, address text)
returns jsonb
language sql stable
return case
    when num_nulls(inn, ogrn, address) = 0
        then jsonb_build_object('name', name, 'inn', inn, 'ogrn', ogrn, 'address', address)
end;

comment on function franchise.seller is
'A legal entity as guests are told of it. Null until its requisites are entered: till then its name may be '
'only what someone called a connection.';

grant execute on function franchise.seller to vitrina_anon, vitrina_staff;
