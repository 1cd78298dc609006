create view catalog.content_totals with (security_invoker) as
select
    (select count(*) from catalog.category) as categories,
    (select count(*) from catalog.product) as products,
    (select count(*) from catalog.product_variant) as variants,
    (select count(*) from catalog.option) as options;

comment on view catalog.content_totals is 'How much the catalog holds.';

grant select on table catalog.content_totals to vitrina_admin;
