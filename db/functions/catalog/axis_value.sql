create function catalog.axis_value(axis_code text, amount numeric, label text)
returns bigint
language sql
as $$
    insert into catalog.variant_axis (code, name)
    select axis_code, '{"size": "Размер", "volume": "Объём", "weight": "Вес", "count": "Количество"}'::jsonb
        ->> axis_code
    where not exists (select from catalog.variant_axis a where a.code = axis_code);

    insert into catalog.variant_option (axis_id, code, name, position)
    select a.id, amount::text, label, least(amount, 1e9) from catalog.variant_axis a
    where a.code = axis_code
        and not exists (
            select from catalog.variant_option o where (o.axis_id, o.code) = (a.id, amount::text)
        );

    select o.id from catalog.variant_option o join catalog.variant_axis a on a.id = o.axis_id
    where (a.code, o.code) = (axis_code, amount::text);
$$;

comment on function catalog.axis_value is 'The value on an axis for a size, made if need be.';
