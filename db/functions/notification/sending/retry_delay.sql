create function notification.retry_delay(failures integer)
returns interval
language sql immutable
return least(interval '1 second' * 2 ^ least(failures, 10), '10 minutes');

comment on function notification.retry_delay is
'Two seconds after one failure, and twice as long after each more.';
