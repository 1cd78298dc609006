create view platform.listed_setting with (security_invoker) as
with advanced as (
    select unnest(array[
        'media_url', 'max_megapixels', 'edit_debounce', 'unusual_price_percent', 'alert_gathering',
        'shrink_limit_percent', 'missing_grace', 'missing_grace_imports', 'replacement_window',
        'menu_interval', 'stop_list_interval', 'directory_interval', 'full_import_at',
        'refusal_pause', 'breaker_pause', 'order_send_timeout', 'order_poll_interval',
        'guest_open_orders', 'guest_preorders', 'guest_daily_orders', 'order_max_dishes',
        'login_codes_per_phone', 'login_codes_per_address', 'name_lookups_per_day',
        'undo_period', 'journal_retention', 'stop_history_retention', 'message_retention',
        'media_retention', 'backup_at', 'backup_retention'
    ]) as key
)

select
    s.*,
    a.key is not null as is_advanced,
    a.key is not null and case d.type
        when 'interval' then s.value::interval = s.default_value::interval
        when 'time' then s.value::time = s.default_value::time
        else s.value = s.default_value
    end as is_folded
from platform.current_settings as s
inner join platform.setting_definition as d on s.key = d.key
left join advanced as a on s.key = a.key;

comment on view platform.listed_setting is
'Settings as people see them. One that few need is folded under "Advanced" until it is changed.';

grant select on platform.listed_setting to vitrina_admin;
