create function pricing.set_fee_price(restaurant_ids bigint[], of_product uuid, new_price bigint)
returns integer
language plpgsql
as $$
declare
    open_ids bigint[] := array(
        select f.restaurant_id from pricing.delivery_fee f
        where f.restaurant_id = any(restaurant_ids) and f.product_id = of_product and f.price_gap is not null
    );
begin
    if new_price not between 0 and 100000000 then
        perform platform.invalid('price', 'INVALID_VALUE.fee_price');
    elsif open_ids = '{}' then
        perform platform.invalid('fee_product_id', 'INVALID_VALUE.fee_product');
    elsif new_price is null then
        delete from pricing.fee_price p where p.restaurant_id = any(open_ids) and p.product_id = of_product;
    else
        insert into pricing.fee_price (restaurant_id, product_id, price)
        select id, of_product, new_price * 0.01 from unnest(open_ids) id
        on conflict (restaurant_id, product_id) do update set price = excluded.price;
    end if;
    return cardinality(open_ids);
end;
$$;

comment on function pricing.set_fee_price is
'Prices a fee in those of the restaurants where iiko does not, and counts them. Null takes the price away.';

grant execute on function pricing.set_fee_price to vitrina_staff;
