create function catalog.restore_variants(owner_id bigint, earlier jsonb)
returns void
language sql
as $$
    update catalog.product_variant v
    set is_default = false,
        enabled = v.enabled and earlier @> jsonb_build_array(jsonb_build_object('id', v.id))
    where v.product_id = owner_id;

    insert into catalog.product_variant (
        id, product_id, name, code, variant_option_id, weight_override, position, is_default, enabled,
        min_quantity, quantity_step, iiko_dish_id, iiko_size_id
    )
    overriding system value
    select m.variant_id, owner_id, was.name, was.code, o.id, was.weight_override, was.position,
        was.is_default, was.enabled, was.min_quantity, was.quantity_step, m.dish_id, m.size_id
    from jsonb_populate_recordset(null::catalog.product_variant, earlier) was
    join catalog.match_revision_variants(owner_id, earlier) m on m.earlier_id = was.id
    left join catalog.variant_option o on o.id = was.variant_option_id
    on conflict (id) do update
    set (
        name, code, variant_option_id, weight_override, position, is_default, enabled,
        min_quantity, quantity_step
    ) = (
        excluded.name, excluded.code, excluded.variant_option_id, excluded.weight_override,
        excluded.position, excluded.is_default, excluded.enabled,
        excluded.min_quantity, excluded.quantity_step
    );

    select catalog.restore_aliases(owner_id, earlier);
$$;

comment on function catalog.restore_variants is
'Brings back earlier variants, deleted ones too. Those added since are disabled, not lost.';

grant execute on function catalog.restore_variants to vitrina_admin;
