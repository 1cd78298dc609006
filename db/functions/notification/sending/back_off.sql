create function notification.back_off(failures integer)
returns interval
language sql immutable
return least(interval '1 second' * 2 ^ least(failures, 10), '10 minutes');

comment on function notification.back_off is
'Two seconds after one failure, and twice as long after each more.';
