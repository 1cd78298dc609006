create function catalog.request_pictures(
    product_ids bigint[], option_ids bigint[], out products bigint, out options bigint
)
language sql
as $$
    -- A copy that failed is made afresh, since iiko's address may have changed.
    delete from catalog.drafted_picture d
    where d.state = 'FAILED' and (d.product_id = any(product_ids) or d.option_id = any(option_ids));

    select platform.publish('picture_copies_changed');

    with wanted as materialized (
        select * from catalog.offered_picture o
        where (o.product_id = any(product_ids) or o.option_id = any(option_ids))
            and not catalog.has_chosen_picture(o.product_id, o.option_id)
            and not exists (
                select from catalog.drafted_picture d
                where d.state = 'OVERRULED' and d.product_id = o.product_id
            )
    ),
    requested as (
        insert into catalog.drafted_picture (
            product_id, variant_id, option_id, address, requested_by, request_id
        )
        select w.product_id, w.variant_id, w.option_id, w.address, catalog.current_author(),
            platform.request_id()
        from wanted w where w.address is not null
        order by w.product_id, w.variant_id, w.option_id
        on conflict do nothing
        returning product_id, option_id
    )
    select count(distinct r.product_id), count(r.option_id) from requested r;
$$;

comment on function catalog.request_pictures is
'Starts to copy iiko''s pictures for those of these that no person has chosen for, and counts them.';

grant execute on function catalog.request_pictures to vitrina_admin;
