create function catalog.option_name(till_name text, of_restaurant bigint)
returns text
language sql stable
-- "-лук" may mean "no onion". Where such a modifier has a price, the restaurant uses dashes as bullets.
return catalog.menu_name(case
    when till_name ~ '^[-–—•] *[[:alpha:]]' and exists (
        select from iiko_import.modifier as m
        where m.restaurant_id = of_restaurant and m.price > 0 and m.name ~ '^[-–—•]'
    ) then ltrim(till_name, '-–—• ')
    else till_name
end);

comment on function catalog.option_name is 'A modifier''s name as a menu prints it.';

grant execute on function catalog.option_name to vitrina_admin;
