create view catalog.hiding with (security_invoker) as
select * from catalog.product_visibility
where ends_at is null or ends_at > now();

comment on view catalog.hiding is 'Where products are hidden now.';

grant select on table catalog.hiding to vitrina_staff;
