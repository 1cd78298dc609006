create function ordering.list_dish_choices(of_restaurant bigint, of_variant bigint)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select jsonb_build_object(
        'options', array(
            select jsonb_build_object(
                'option_id', o.option_id, 'name', o.name, 'group_id', o.group_id, 'price', o.price,
                'is_splittable', o.is_splittable is true
            )
            from storefront.offered_option_set s, unnest(s.options) o
            where (s.restaurant_id, s.option_set) = (of_restaurant, v.option_set) and o.is_available
            order by o.position
        ),
        'half_ids', array(
            select h.variant_id from storefront.offered_variant h
            where (h.restaurant_id, h.half_key) = (of_restaurant, v.half_key) order by h.variant_id
        )
    )
    from (select) asked
    left join storefront.offered_variant v on (v.restaurant_id, v.variant_id) = (of_restaurant, of_variant);
$$;

comment on function ordering.list_dish_choices is
'The options that a restaurant offers with a variant, and the variants that can be its second half.';

grant execute on function ordering.list_dish_choices to vitrina_staff;
