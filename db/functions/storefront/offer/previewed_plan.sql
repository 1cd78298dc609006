create view storefront.previewed_plan as
select p.* from storefront.plan as p
where p.id = platform.context('plan')::bigint;

comment on view storefront.previewed_plan is
'The plan that this request previews in place of today''s catalog. Any other request has none.';
