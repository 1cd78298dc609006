create function ordering.is_courier_time(from_minute numeric, to_minute numeric, local_time time)
returns boolean
language sql immutable
return coalesce(
    mod(extract(epoch from local_time) / 60 - from_minute + 1440, 1440)
    < case when to_minute > from_minute then to_minute else to_minute + 1440 end - from_minute,
    true
);

comment on function ordering.is_courier_time is
'Whether a time is within iiko''s delivery hours, which may run past midnight or be unset.';
