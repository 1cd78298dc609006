create function catalog.guess_option_kind(name text, group_name text)
returns catalog.option_kind
language sql immutable
return case
    when name ~* '^(без|убрать)\M' or group_name ~* 'убрать|исключ|ингредиент|состав'
        then 'INGREDIENT'::catalog.option_kind
    when name ~* '\mсоус|кетчуп|майонез|sauce' or group_name ~* '^соус|sauce' then 'SAUCE'
    when group_name ~* 'добав|топпинг|начинк|topping' then 'TOPPING'
    else 'OTHER'
end;

comment on function catalog.guess_option_kind is 'A first guess, for a person to correct.';

grant execute on function catalog.guess_option_kind to vitrina_admin;
