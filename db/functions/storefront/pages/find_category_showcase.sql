create function storefront.find_category_showcase(
    content storefront.content, of_category bigint, only_restaurant bigint default null
)
returns bigint
language plpgsql stable
as $$
declare
    items storefront.content_item[] := array(
        select i from unnest(content.items) i join unnest(content.categories) c on c.id = i.category_id
        where of_category in (c.id, c.parent_id)
    );
    found_id bigint;
begin
    select r.id into found_id
    from (select x.id, x.timezone from restaurant.public_restaurant x order by x.id) r
    where r.id = only_restaurant is not false and exists (
        select from unnest(items) i
        where storefront.item_times(i, r.timezone) @> now() and (i.product_id is null or (
            select true from storefront.search_entry e
            where (e.restaurant_id, e.product_id) = (r.id, i.product_id)
        ))
    )
    order by r.id limit 1;

    if found_id is null and platform.setting_value('stoplist_behaviour') = 'hidden' then
        select r.id into found_id
        from (select x.id, x.timezone from restaurant.public_restaurant x order by x.id) r
        where r.id = only_restaurant is not false and exists (
            select from unnest(items) i join catalog.product p on p.id = i.product_id and not p.is_secret
            where storefront.item_times(i, r.timezone) @> now() and storefront.is_withheld(r.id, p.id)
        )
        order by r.id limit 1;
    end if;
    return found_id;
end;
$$;

comment on function storefront.find_category_showcase is
'The restaurant that stands for the chain on a category''s page: the oldest that has something in it, or '
'else the oldest that withholds something.';
