create view api_admin.picture_copies with (security_invoker) as
select * from catalog.picture_copy
where platform.require('catalog.read')
order by id;

comment on view api_admin.picture_copies is
'Copies of iiko''s pictures, for each variant and option: COPYING, COPIED, OVERRULED by a person, or FAILED.';

grant select on api_admin.picture_copies to vitrina_admin;
