create function api_storefront.delivery(latitude text, longitude text)
returns json
language plpgsql stable security definer
set search_path = ''
as $$
declare
    place jsonb := pricing.require_position(latitude, longitude);
begin
    return to_json(array(
        select json_build_object(
            'restaurant', r.slug, 'fee', (d.delivery).fee, 'min_total', (d.delivery).min_total,
            'minutes', (d.delivery).minutes, 'is_open', d.is_open, 'zone', (d.delivery).zone,
            'cheaper', case when (d.delivery).cheaper_fee is not null then json_build_object(
                'min_total', (d.delivery).cheaper_min_total, 'fee', (d.delivery).cheaper_fee
            ) end
        )
        from ordering.find_deliverers(place) with ordinality d
        join restaurant.restaurant r on r.id = d.restaurant_id
        order by d.ordinality
    ));
end;
$$;

comment on function api_storefront.delivery is
'The restaurants that deliver to a point, best first, with their fee, minimum and time.';

grant execute on function api_storefront.delivery to vitrina_anon;
