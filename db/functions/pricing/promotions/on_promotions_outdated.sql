create function pricing.on_promotions_outdated()
returns void
language sql
as $$
    select pricing.refresh_promotions(array_agg(p.id)) from pricing.promotion p having count(*) > 0;
$$;

comment on function pricing.on_promotions_outdated is 'Follows whatever the rules of promotions depend on.';

create function pricing.on_catalog_changed()
returns void
language sql
return pricing.on_promotions_outdated();

comment on function pricing.on_catalog_changed is 'Follows the products of categories and tags.';

create function pricing.on_restaurant_changed()
returns void
language sql
as $$
    select platform.publish('promotions_outdated') where exists (select from pricing.promotion);
$$;

comment on function pricing.on_restaurant_changed is
'Follows a city or an opening. Many restaurants that change together cause one refresh.';
