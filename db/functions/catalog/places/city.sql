create view catalog.city (name) with (security_invoker) as
select min(known.name) from (
    select r.city from restaurant.restaurant as r
    where r.city is not null
    union
    -- A city stays a choice for as long as a product names it, so that such a product can still be saved.
    select unnest(p.only_in_cities || p.hidden_in_cities) from catalog.product as p
) as known (name)
group by catalog.fold_text(known.name);

comment on view catalog.city is 'The cities that a product can be limited to, or hidden in.';

grant select on table catalog.city to vitrina_admin;
