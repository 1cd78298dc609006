create function iiko_import.next_turn_at(period interval, spread_key bigint)
returns timestamptz
language sql
return date_bin(
    period, clock_timestamp(),
    -- Multiples of the golden ratio lie evenly over the period, however many there are.
    timestamptz '2000-01-01Z' + period * (spread_key * 0.6180339887 % 1)::float8
) + period;

comment on function iiko_import.next_turn_at is 'The next turn of something that recurs with a period.';
