create view import_issues with (security_invoker) as
select
    id,
    import_run_id,
    entity_type,
    dish_id,
    size_id,
    modifier_id,
    group_id,
    code,
    message,
    source_fragment
from iiko_import.import_issue
where platform.require('restaurant.read')
order by id;

comment on view import_issues is 'The rows that each import refused or missed, and why.';

grant select on import_issues to vitrina_staff;
