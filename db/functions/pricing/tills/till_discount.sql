create function pricing.till_discount(of_restaurant bigint)
returns setof iiko_import.discount_type
language sql stable
as $$
    select t.* from iiko_import.discount_type t
    where t.restaurant_id = of_restaurant and (
        not exists (
            select from iiko_import.discount_type o where o.restaurant_id = of_restaurant and o.id <> t.id
        )
        or t.id = (
            select c.discount_type_id from pricing.discount_choice c where c.restaurant_id = of_restaurant
        )
    );
$$;

comment on function pricing.till_discount is
'The discount that carries a restaurant''s promotions: the only fit one, or the one that staff chose.';

grant execute on function pricing.till_discount to vitrina_staff;
