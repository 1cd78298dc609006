create function storefront.board_restaurants(of_variant bigint, of_product bigint, shown text)
returns table (restaurant_id bigint)
language sql stable
as $$
    select r.id from restaurant.public_restaurant r where shown = 'ALL'
    union all
    select c.restaurant_id from storefront.board_cell c
    -- An index holds only such cells.
    where c.variant_id = of_variant and (c.is_absent or c.reasons <> '{}') and case shown
        when 'OUT_OF_LINE' then c.is_absent or c.is_stopped_long
        when 'ABSENT' then c.is_absent
        when 'STOPPED_LONG' then c.is_stopped_long
        when 'STOPPED' then c.stopped_since is not null
    end
    union all
    select b.restaurant_id from storefront.board b
    where shown in ('PRICE_UNUSUAL', 'OUT_OF_LINE') and b.variant_id = of_variant and b.is_price_unusual
        -- The median lies between the extremes, which an index gives, and those are mostly close.
        and (
            select storefront.is_unusual_price(
                max(o.price), min(o.price), platform.setting_value('unusual_price_percent')::integer
            )
            from storefront.offered_variant o where o.variant_id = of_variant
        )
    union all
    select h.restaurant_id from catalog.hiding h join restaurant.public_restaurant r on r.id = h.restaurant_id
    where shown = 'HIDDEN' and h.product_id = of_product;
$$;

comment on function storefront.board_restaurants is
'The restaurants where a variant''s cell of the board passes a filter. One may come more than once.';

grant execute on function storefront.board_restaurants to vitrina_admin;
