create type catalog.date_bound as (moment timestamptz, local_time timestamp);

comment on type catalog.date_bound is 'A start or an end: one moment everywhere, or a time on a local clock.';
