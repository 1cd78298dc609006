create type storefront.feed_report as (url text, offer_count bigint, left_out jsonb, cautions jsonb);

comment on type storefront.feed_report is
'A feed''s address. Both lists hold {product_id, variant_id, name, code, message}.';

create function storefront.report_feed(of_restaurant bigint)
returns storefront.feed_report
language sql stable security definer
set search_path = ''
as $$
    with item as materialized (select * from storefront.list_feed_items(of_restaurant)),
    finding (is_left_out, product_id, variant_id, name, code) as materialized (
        select true, i.product_id, i.variant_id, i.name, unnest(i.reasons) from item i
        union all
        select true, p.id, null, p.name, 'DRAFT' from catalog.product p
        where p.status = 'DRAFT' and (select platform.may('catalog.read'))
        union all
        select false, i.product_id, i.variant_id, i.name, unnest(array_remove(array[
            case when i.picture is null then 'FEED_NO_PICTURE' end,
            case when storefront.has_sales_word(i.name) then 'FEED_SALES_WORD' end
        ], null))
        from item i where i.reasons = '{}'
    ),
    worded as materialized (
        select c.code, platform.say('WHY_NOT.' || lower(c.code)) as message
        from (select distinct f.code from finding f) c
    ),
    listed as (
        select f.is_left_out, jsonb_agg(
            to_jsonb(f) - 'is_left_out' || to_jsonb(w) order by f.name, f.variant_id, f.code
        ) as findings
        from finding f join worded w using (code) group by f.is_left_out
    )
    -- The site may be another server, so the address is the one that staff came to.
    select concat(platform.request_header('x-site'), '/api/v1/feed?restaurant=', r.slug),
        (select count(*) from item i where i.reasons = '{}'),
        coalesce((select l.findings from listed l where l.is_left_out), '[]'),
        coalesce((select l.findings from listed l where not l.is_left_out), '[]')
    from restaurant.restaurant r where r.id = of_restaurant;
$$;

comment on function storefront.report_feed is 'What a feed leaves out, and what in it a service may refuse.';

grant execute on function storefront.report_feed to vitrina_staff;
