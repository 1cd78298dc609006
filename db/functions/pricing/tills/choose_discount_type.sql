create function pricing.choose_discount_type(of_restaurant bigint, type_id uuid)
returns void
language sql security definer
set search_path = ''
as $$
    select platform.invalid('discount_type_id', 'INVALID_VALUE.discount_type') where not exists (
        select from iiko_import.discount_type t where (t.restaurant_id, t.id) = (of_restaurant, type_id)
    );
    insert into pricing.discount_choice values (of_restaurant, type_id)
    on conflict (restaurant_id) do update set discount_type_id = excluded.discount_type_id;
    select platform.publish('promotions_outdated');
$$;

comment on function pricing.choose_discount_type is 'Says which of a till''s discounts carries promotions.';

grant execute on function pricing.choose_discount_type to vitrina_staff;
