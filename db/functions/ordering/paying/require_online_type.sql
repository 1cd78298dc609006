create function ordering.require_online_type(of_restaurant bigint, type_id uuid)
returns void
language sql stable
as $$
    -- Until ordering is first turned on, iiko's types are not known.
    select platform.invalid('online_payment_type_id', 'INVALID_VALUE.online_payment_type')
    where type_id is not null
        and exists (select from iiko_import.payment_type t where t.restaurant_id = of_restaurant)
        and not exists (
            select from iiko_import.external_payment_type t
            where (t.restaurant_id, t.id) = (of_restaurant, type_id)
        );
$$;

comment on function ordering.require_online_type is
'Refuses a type under which a till would ask for the money.';
