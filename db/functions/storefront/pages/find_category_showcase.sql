create function storefront.find_category_showcase(content storefront.content, of_category bigint)
returns bigint
language plpgsql stable
as $$
declare
    items storefront.content_item[] := array(
        select i from unnest(content.items) i join unnest(content.categories) c on c.id = i.category_id
        where of_category in (c.id, c.parent_id)
    );
begin
    return (
        select r.id from (select x.id, x.timezone from restaurant.public_restaurant x order by x.id) r
        where exists (
            select from unnest(items) i
            where storefront.item_times(i, r.timezone) @> now() and (i.product_id is null or (
                select true from storefront.search_entry e
                where (e.restaurant_id, e.product_id) = (r.id, i.product_id)
            ))
        )
        order by r.id limit 1
    );
end;
$$;

comment on function storefront.find_category_showcase is
'The restaurant that stands for the chain on a category''s page: the oldest that has something in it.';
