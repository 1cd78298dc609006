create view platform.schedule as
select
    s.topic,
    s.cron_line,
    s.period,
    date_bin(s.period, now(), s.first_at) as last_due_at
from (
    values
    ('tick', '* * * * *', interval '1 minute', timestamptz '2000-01-01 00:00Z'),
    ('prune', '17 1 * * *', interval '1 day', timestamptz '2000-01-01 01:17Z')
) as s (topic, cron_line, period, first_at);

comment on view platform.schedule is
'What runs by the clock: as pg_cron is told it, and when it last fell due.';
