create function ordering.offers_courier(of_restaurant bigint)
returns boolean
language plpgsql stable
as $$
begin
    return exists (
        select from iiko_import.delivery_terms d
        join ordering.restaurant_setting s on s.restaurant_id = d.restaurant_id
        join ordering.offered_order_types(d) t on t.service = 'COURIER'
        where d.restaurant_id = of_restaurant and s.is_enabled
    );
end;
$$;

comment on function ordering.offers_courier is 'Whether a restaurant takes courier orders, at any hour.';
