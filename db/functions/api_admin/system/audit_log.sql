create view api_admin.audit_log with (security_invoker) as
select
    a.id,
    a.created_at,
    a.user_id,
    a.actor,
    a.action,
    a.entity_type,
    a.entity_id,
    case
        when a.entity_type = 'media.file' and a.diff ? 'error'
            then jsonb_set(a.diff, '{error}', (
                select jsonb_object_agg(side.key, platform.say(side.value))
                from jsonb_each(a.diff -> 'error') as side
            ))
        else a.diff
    end as diff,
    a.ip,
    a.request_id,
    (
        select u.full_name from iam.admin_user as u
        where u.id = a.user_id
    ) as actor_name,
    coalesce(
        case
            when a.entity_type in ('restaurant.restaurant', 'ordering.restaurant_setting')
                then (select restaurant.titles()) ->> a.entity_id
        end,
        platform.record_name(a.entity_type, a.entity_id),
        (
            select iiko_import.name_mentioned_ids(r.fields) ->> (r.fields ->> 'iiko_item_id')
            from platform.record_fields(a.entity_type, a.entity_id) as r (fields)
        )
    ) as entity_name,
    platform.referenced_names(a.entity_type, a.diff) as referenced_names,
    iiko_import.name_mentioned_ids(a.diff) as iiko_names
from platform.audit_log as a
where platform.require('audit.read');

comment on view api_admin.audit_log is 'Every change that a person made, newest first.';

grant select on api_admin.audit_log to vitrina_admin;
