create function catalog.attach_drafted_options(source_restaurant_id bigint)
returns void
language sql
set enable_nestloop = off
as $$
    with wanted as (
        select p.product_id, array_agg(distinct b.option_id) as option_ids
        from catalog.drafted_product p
        join catalog.product_variant v on v.product_id = p.product_id
        join iiko_import.dish_modifier m on (m.dish_id, platform.uuid_key(m.size_id))
            = (v.iiko_dish_id, platform.uuid_key(v.iiko_size_id))
        join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        where m.restaurant_id = source_restaurant_id and m.state <> 'MISSING'
            and m.imported_dish_id = any(array(
                select d.id from iiko_import.dish d where d.restaurant_id = source_restaurant_id
            ))
            and b.option_id <> all(p.attached_options)
        group by p.product_id
    ),
    remembered as (
        update catalog.drafted_product p set attached_options = p.attached_options || w.option_ids
        from wanted w where w.product_id = p.product_id
    )
    insert into catalog.product_option (product_id, option_id)
    select w.product_id, unnest(w.option_ids) from wanted w
    on conflict do nothing;
$$;

comment on function catalog.attach_drafted_options is
'Attaches to drafted products the options that iiko offers with them, each once only.';
