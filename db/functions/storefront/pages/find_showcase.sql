create function storefront.find_showcase(of_product bigint)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint;
begin
    if (select p.is_secret from catalog.product p where p.id = of_product) is not false then
        return null;
    end if;
    -- Only what a menu lists has a search entry. The subquery keeps this to a probe for each restaurant.
    found_id := (
        select r.id from (select x.id from restaurant.public_restaurant x order by x.id) r
        where (select true from storefront.search_entry e
        where (e.restaurant_id, e.product_id) = (r.id, of_product))
        order by r.id limit 1
    );
    if found_id is null and platform.setting_value('stoplist_behaviour') = 'hidden' then
        select r.id into found_id from (select x.id from restaurant.public_restaurant x order by x.id) r
        where storefront.is_withheld(r.id, of_product) order by r.id limit 1;
    end if;
    return found_id;
end;
$$;

comment on function storefront.find_showcase is
'The restaurant that stands for the chain on a product''s page: the oldest whose menu lists it, or '
'else the oldest that withholds it.';
