\ir ../../../support.psql

select t.restaurant();

create function t.placed(schedule jsonb, is_hidden boolean default false) returns jsonb language sql
return t.dish('Porridge', 100, '{}', jsonb_build_object('schedule', schedule, 'hidden', array[is_hidden]));

create function t.hours(variadic placements jsonb[]) returns jsonb language sql as $$
    select t.import(placements);
    select d.source_data -> 'hours' from iiko_import.dish d;
$$;

\set morning '[{"from": "8:00:00", "to": "11:00", "days": ["Monday", "sunday"]}]'
\set read '[{"from": "08:00", "to": "11:00", "days": [1, 7]}]'

select is(t.hours(t.placed(:'morning')), :'read', 'a category''s schedule is its dishes'' hours');
select is(
    t.hours(t.placed(:'morning'), t.placed('[{"from": "20:00", "to": "23:59:59"}]')),
    :'read'::jsonb || '[{"from": "20:00", "to": "24:00", "days": [1, 2, 3, 4, 5, 6, 7]}]',
    'a dish in two categories sells while either is open, and 23:59 ends the day'
);
select is(t.hours(t.placed(:'morning'), t.placed('[]')), null, 'or always, if either has no schedule');
select is(t.hours(t.placed(:'morning'), t.placed('[]', true)), :'read', 'unless that one is hidden');
select is(t.hours(t.placed(:'morning'::jsonb || bad::jsonb)), null, 'no dish is lost to the period ' || bad)
from unnest(array[
    '{"from": "noon", "to": "14:00"}', '{"from": "12:00", "to": "25:00"}', '{"from": 12}',
    '{"from": "12:00", "to": "14:00", "days": [1]}'
]) as bad;

select finish();
rollback;
