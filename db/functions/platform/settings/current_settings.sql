create view platform.current_settings with (security_invoker) as
select
    d.key,
    coalesce(s.value, d.default_value) as value,
    d.default_value,
    d.description,
    coalesce(s.version, 0) as version
from platform.setting_definition as d
left join platform.setting as s on d.key = s.key;

comment on view platform.current_settings is 'Every setting with the value in force.';

grant select on platform.current_settings to vitrina_staff;
