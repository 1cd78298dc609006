create view api_admin.board with (security_invoker) as
select * from storefront.board
where platform.require('catalog.read')
order by product_id, variant_id, restaurant_id;

comment on view api_admin.board is
'Published variants against open restaurants: absent, stopped for long, or priced unlike the rest.';

grant select on api_admin.board to vitrina_admin;
