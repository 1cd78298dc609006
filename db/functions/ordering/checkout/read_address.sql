create function ordering.read_address(of_restaurant bigint, typed jsonb, in_format text default null)
returns jsonb
language plpgsql stable
as $$
declare
    layout text := coalesce(
        in_format, (select address_format from iiko_import.delivery_terms where restaurant_id = of_restaurant)
    );
begin
    if jsonb_typeof(typed) is distinct from 'object' then
        perform platform.invalid('address', 'REQUIRED.address');
    elsif platform.has_long_number(typed) then
        perform platform.invalid('address', 'INVALID_VALUE.long_number');
    end if;
    typed := typed - '{latitude,longitude}'::text[] - case
        -- A suggested address comes in both formats, so that it suits any restaurant.
        when layout = 'LINE' and typed ->> 'line1' <> '' then '{city,street,house,building}'
        when layout = 'STREET' and typed ->> 'street' <> '' then '{line1}'
        else array[]::text[]
    end;
    perform case
        when f.name is null then platform.invalid(
            'address.' || t.key, 'UNKNOWN_FIELD.address'
        ) else platform.invalid('address.' || t.key, 'INVALID_VALUE.not_text')
    end
    from jsonb_each(typed) t left join ordering.address_fields(of_restaurant, layout) f on f.name = t.key
    where t.value not in ('null', '""')
        and (f.name is null or jsonb_typeof(t.value) not in ('string', 'number'));

    return (
        select jsonb_strip_nulls(jsonb_object_agg(
            f.name, ordering.read_text('address.' || f.name, typed ->> f.name, f.is_required, f.max_length)
        ))
        from ordering.address_fields(of_restaurant, layout) f
    );
end;
$$;

comment on function ordering.read_address is
'An address in the restaurant''s format or the one given, or 422 for its field.';
