create function iiko_import.sellable_balance(of_restaurant bigint, item_id uuid, balance numeric)
returns numeric
language sql stable
return case
    when exists (
        select 1 from iiko_import.imported_dish as d
        where (d.restaurant_id, d.dish_id) = (of_restaurant, item_id) and d.source_data ? 'weighing'
    ) then trim_scale(trunc(balance, 3))
    else floor(balance)
end;

comment on function iiko_import.sellable_balance is
'A balance to the gram for a weighed dish. The rest is sold by the piece, so half of one is none.';

grant execute on function iiko_import.sellable_balance to vitrina_staff;
