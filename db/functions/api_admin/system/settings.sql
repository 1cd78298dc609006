create view api_admin.settings with (security_invoker) as
select
    s.*,
    d.type,
    d.allowed,
    case when d.type = 'interval' then extract(epoch from s.value::interval) end as seconds,
    case when d.type = 'interval' then extract(epoch from s.default_value::interval) end as default_seconds,
    case
        when d.type = 'interval'
            then array[extract(epoch from d.allowed[1]::interval), extract(epoch from d.allowed[2]::interval)]
    end as allowed_seconds
from platform.listed_setting as s
inner join platform.setting_definition as d on s.key = d.key
where platform.require('settings.read')
order by s.key;

comment on view api_admin.settings is
'Settings. "allowed" holds the choices, or the least and greatest value. '
'"is_folded" marks an advanced one that is at its default.';

grant select on api_admin.settings to vitrina_admin;
