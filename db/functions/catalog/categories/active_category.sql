create view catalog.active_category with (security_invoker) as
select c.* from catalog.category as c
left join catalog.category as parent on c.parent_id = parent.id
where c.enabled and parent.enabled is not false;

comment on view catalog.active_category is 'Enabled categories whose parent, if any, is enabled too.';

grant select on table catalog.active_category to vitrina_admin;
