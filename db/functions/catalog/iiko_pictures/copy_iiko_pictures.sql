create function catalog.copy_iiko_pictures(
    product_ids bigint[] default null, option_ids bigint[] default null,
    out products bigint, out options bigint
)
language plpgsql
as $$
begin
    if not platform.setting_value('copy_iiko_pictures')::boolean then
        perform platform.refuse(409, 'COPYING_IS_OFF.in_settings');
    end if;

    if product_ids is null and option_ids is null then
        product_ids := array(select p.id from catalog.product p where p.status <> 'ARCHIVED');
        option_ids := array(select o.id from catalog.option o where o.enabled);
    else
        -- Whoever names a product wants iiko's picture, even if it was removed before.
        delete from catalog.drafted_picture d
        where d.state = 'OVERRULED' and (d.option_id = any(option_ids) or (
            d.product_id = any(product_ids)
            and not exists (select from catalog.product_image i where i.product_id = d.product_id)
        ));
    end if;
    select * into products, options from catalog.request_pictures(product_ids, option_ids);
end;
$$;

comment on function catalog.copy_iiko_pictures is
'Copies iiko''s pictures for these products and options, or for all, where they have none.';

grant execute on function catalog.copy_iiko_pictures to vitrina_admin;
