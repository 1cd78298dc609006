create function catalog.request_drafts_pictures(product_ids bigint[], option_ids bigint[])
returns void
language sql
as $$
    -- A published product that only gained a size or an alias does not change its looks unasked.
    select catalog.request_pictures(
        array(select p.id from catalog.product p where p.id = any(product_ids) and p.status = 'DRAFT'),
        option_ids
    )
    where platform.setting_value('copy_iiko_pictures')::boolean;
$$;

comment on function catalog.request_drafts_pictures is
'Asks for the pictures of what has just been drafted, unless the setting says not to.';

grant execute on function catalog.request_drafts_pictures to vitrina_admin;
