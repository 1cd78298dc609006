create view api_admin.cities with (security_invoker) as
select c.name from catalog.city as c
where platform.require('catalog.read')
order by c.name;

comment on view api_admin.cities is 'The cities that a product can be limited to, or hidden in.';

grant select on api_admin.cities to vitrina_admin;
