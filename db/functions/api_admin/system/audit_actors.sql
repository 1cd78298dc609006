create view api_admin.audit_actors with (security_invoker) as
-- It steps through the index from one actor to the next, where DISTINCT would read every entry.
with recursive found (actor) as (
    select min(a.actor) as actor from platform.audit_log as a
    union all
    select (
        select min(a.actor) from platform.audit_log as a
        where a.actor > found.actor
    ) as actor
    from found
    where found.actor is not null
)

select actor from found
where actor is not null and platform.require('audit.read');

comment on view api_admin.audit_actors is 'Everyone who has an entry in the audit log, to filter it by.';

grant select on api_admin.audit_actors to vitrina_admin;
