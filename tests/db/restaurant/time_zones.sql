\ir ../support.psql

select
    is(
        '2030-01-01Z'::timestamptz at time zone restaurant.read_time_zone(typed),
        timestamp '2030-01-01' + ahead::interval, format('"%s" is %s from UTC', typed, ahead)
    )
from (
    values
    ('europe/moscow', '3:00'), ('UTC+3', '3:00'), ('GMT -5', '-5:00'), ('+05:30', '5:30'),
    ('-03:30', '-3:30'), ('+14', '14:00'), ('UTC', '0:00'), ('<+0545>-05:45', '5:45')
) as zone (typed, ahead);

select
    throws_ok(
        format('select restaurant.read_time_zone(%L)', typed), 'PT422', 'INVALID_VALUE timezone',
        format('%L is no time zone', typed)
    )
from unnest(array['Mars/Olympus', '+15', '3', '<+0300>+99:00', null]) as typed;

select finish();
rollback;
