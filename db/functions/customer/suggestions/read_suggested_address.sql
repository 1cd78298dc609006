create function customer.read_suggested_address(suggestion jsonb)
returns jsonb
language sql immutable
as $$
    select jsonb_build_object(
        'line1', customer.tidy_text(suggestion ->> 'value'),
        'city', coalesce(case when d.street is not null then d.settlement end, d.city, d.settlement),
        'street', case
            -- A village or a housing estate may have no streets.
            when d.street is null then case when d.house is not null then d.settlement_with_type end
            -- In full, since iiko's directory abbreviates otherwise.
            when starts_with(d.street_with_type, d.street) then concat_ws(' ', d.street, d.street_type_full)
            else concat_ws(' ', d.street_type_full, d.street)
        end,
        'house', d.house,
        'building', case when d.block is not null then concat_ws(' ', nullif(d.block_type, 'к'), d.block) end,
        'latitude', case when is_exact then d.geo_lat::numeric end,
        'longitude', case when is_exact then d.geo_lon::numeric end
    )
    from jsonb_to_record(coalesce(nullif(suggestion -> 'data', 'null'), '{}')) d (
        city text, settlement text, settlement_with_type text, street text, street_with_type text,
        street_type_full text, house text, block_type text, block text, geo_lat text, geo_lon text, qc_geo text
    ),
    lateral (
        -- 0 is the house and 1 its neighbour. The middle of a street or a town may lie in another zone.
        select d.house is not null and coalesce(d.qc_geo, '0') in ('0', '1')
            and d.geo_lat ~ '^-?\d{1,2}(\.\d{1,20})?$' and d.geo_lon ~ '^-?\d{1,3}(\.\d{1,20})?$'
    ) e (is_exact);
$$;

comment on function customer.read_suggested_address is 'One of DaData''s addresses, as an order takes it.';
