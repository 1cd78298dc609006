create function storefront.current_deals()
returns setof storefront.deal
language sql stable
as $$
    select * from storefront.deal where platform.context('plan') is null
    union all
    select d.* from storefront.previewed_plan p, jsonb_populate_recordset(null::storefront.deal, p.deals) d;
$$;

comment on function storefront.current_deals is
'The deals that menus show: today''s, except in a launch''s preview.';
