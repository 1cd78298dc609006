create function catalog.save_variant(owner_id bigint, edited_id bigint, changes jsonb, binding jsonb)
returns bigint
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.variant_fields', changes);
    saved_id bigint;
begin
    if (fields ->> 'weight_override')::numeric = 'NaN' then
        perform platform.invalid('weight_override', 'INVALID_VALUE.not_a_number');
    elsif exists (
        select from catalog.variant_option o
        where o.id = (fields ->> 'variant_option_id')::bigint and not o.is_active and not exists (
            select from catalog.product_variant v where (v.id, v.variant_option_id) = (edited_id, o.id)
        )
    ) then
        perform platform.invalid('variant_option_id', 'INVALID_VALUE.value_retired');
    end if;
    if edited_id is null then
        fields := (
            select jsonb_build_object(
                'position', coalesce(max(v.position), 0) + 1, 'is_default', count(*) = 0
            )
            from catalog.product_variant v where v.product_id = owner_id
        ) || fields || binding || jsonb_build_object('product_id', owner_id);
    end if;
    update catalog.product_variant v set is_default = false
    where v.product_id = owner_id and v.is_default and v.id is distinct from edited_id
        and (fields ->> 'is_default')::boolean;
    saved_id := platform.write_row('catalog.product_variant', edited_id, fields);
    perform catalog.check_axis_values(array[owner_id]);
    return saved_id;
end;
$$;

comment on function catalog.save_variant is 'Adds a variant with its binding, or sets one''s given fields.';

grant execute on function catalog.save_variant to vitrina_admin;
