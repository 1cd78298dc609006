create function catalog.draft_variants(owner_id bigint, sizes catalog.suggested_dish[])
returns void
language plpgsql
as $$
declare
    -- A product's variants take different values of one axis.
    axis_code text := coalesce(
        (
            select min(a.code) from catalog.product_variant v
            join catalog.variant_option o on o.id = v.variant_option_id
            join catalog.variant_axis a on a.id = o.axis_id
            where v.product_id = owner_id
        ),
        (
            select min(m.axis) from unnest(sizes) s, catalog.size_in_label((s.dish).label) m
            having count(distinct m.axis) = 1
        ),
        'size'
    );
    size catalog.suggested_dish;
    default_id bigint := (
        select (s.dish).triage_id from unnest(sizes) with ordinality s
        where not exists (select from catalog.product_variant v where v.product_id = owner_id)
        order by (s.dish).source_data -> 'is_default' desc, s.ordinality limit 1
    );
    label text;
    value_id bigint;
begin
    foreach size in array sizes loop
        label := catalog.size_label((size.dish).label);
        value_id := (
            select catalog.axis_value(axis_code, label) where label is not null
            except select v.variant_option_id from catalog.product_variant v where v.product_id = owner_id
        );

        insert into catalog.product_variant
            (product_id, name, code, variant_option_id, position, is_default, iiko_dish_id, iiko_size_id)
        select owner_id,
            case when value_id is null then coalesce(
                label, catalog.size_label((size.dish).snapshot ->> 'size_name'),
                catalog.menu_name((size.dish).snapshot ->> 'name')
            ) end,
            (size.dish).source_data ->> 'size_code', value_id, greatest(max(v.position), count(*)) + 1,
            (size.dish).triage_id = default_id is true, (size.dish).dish_id, (size.dish).size_id
        from catalog.product_variant v where v.product_id = owner_id;
    end loop;
end;
$$;

comment on function catalog.draft_variants is
'Adds suggested sizes to a product, after those it has, each as a value on its axis.';

grant execute on function catalog.draft_variants to vitrina_admin;
