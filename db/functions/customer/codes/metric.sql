create view customer.metric (name, labels, value) as
select
    'vitrina_login_codes_spent_ratio' as name,
    '{}'::jsonb as labels,
    round(count(*) / greatest(platform.setting_value('login_codes_per_day')::numeric, 1), 4) as value
from customer.spent_sms;

comment on view customer.metric is 'What /metrics shows of guests.';
