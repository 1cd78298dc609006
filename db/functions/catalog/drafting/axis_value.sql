create function catalog.axis_value(axis_code text, label text)
returns bigint
language plpgsql
as $$
declare
    measure record := catalog.read_size(label);
    held record := catalog.size_in_label(label);
    -- "0,5 л" and "500 мл" are one value. "24 см (тонкое)" is not "24 см", nor is "L+" "L".
    value_code text := case when measure.axis = axis_code then measure.amount::text
        else coalesce(platform.slugify(replace(label, '+', ' plus')), md5(label)) end;
    owner_id bigint;
begin
    insert into catalog.variant_axis (code, name)
    select axis_code, '{"size": "Размер", "volume": "Объём", "weight": "Вес", "count": "Количество"}'::jsonb
        ->> axis_code
    where not exists (select from catalog.variant_axis a where a.code = axis_code);
    select a.id into owner_id from catalog.variant_axis a where a.code = axis_code;

    insert into catalog.variant_option (axis_id, code, name, position)
    select owner_id, value_code, label, least(coalesce(held.amount, max(o.position) + 1::numeric, 1), 1e9)
    from catalog.variant_option o where o.axis_id = owner_id
    having bool_or(o.code = value_code) is not true;

    return (select o.id from catalog.variant_option o where (o.axis_id, o.code) = (owner_id, value_code));
end;
$$;

comment on function catalog.axis_value is 'The value on an axis for a size, made if need be.';

grant execute on function catalog.axis_value to vitrina_admin;
