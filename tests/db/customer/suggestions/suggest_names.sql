\ir ../../support.psql
\ir ../guests.psql

create function t.message() returns bigint language sql
return (select max(q.msg_id) from pgmq.q_name_lookups as q);

create function t.is_asked(typed text) returns boolean language sql
return (customer.suggest_names(typed) -> 'is_pending')::boolean;

select t.guest();
select ok(t.is_asked('Ан') and t.is_asked(' ан'), 'new text is pending');
select is((select count(*) from pgmq.q_name_lookups), 1::bigint, 'and is asked about once, however typed');
select is(s.body::jsonb ->> 'query', 'ан', 'the worker gets the text')
from customer.start_lookup(t.message()) as s;
select is_empty('select from customer.name_lookup where query is not null', 'which is not kept');
select customer.finish_lookup(
    t.message(), '[{"value": "Анна"}, {"value": "Антон"}, {"value": "Анна"}, {"value": " "}]'
);
select is(customer.suggest_names('АН'), '{"names": ["Анна", "Антон"], "is_pending": false}', 'names come');
select is(t.message(), null, 'with no second call');
select ok(not (t.is_asked(' ') or t.is_asked('8912') or t.is_asked('a@b')), 'what is no name is not sent');

select t.is_asked('Ол');
select customer.finish_lookup(t.message(), null);
select is(customer.suggest_names('Ол'), '{"names": [], "is_pending": false}', 'a failure gives no names');
select ok(not t.is_asked('Ив'), 'and DaData is left alone');
update customer.name_lookup set asked_at = now() - interval '1 min', failed_at = failed_at - interval '1 min';
select ok(t.is_asked('Ол'), 'for a while');

update customer.name_lookup set asked_at = asked_at - interval '6 seconds';
select ok(not t.is_asked('Ол'), 'nobody waits long for a worker');
select is_empty('select customer.start_lookup(t.message())', 'and a late one calls nobody');

select count(t.is_asked(repeat('а', n / 10 + 1) || repeat('б', n % 10))) from generate_series(1, 120) as n;
select is((select count(*) from customer.name_lookup), 100::bigint, 'a guest has a hundred calls a day');
select customer.delete_account();
select t.guest();
select ok(not t.is_asked('Ив'), 'and no more with a new account');
select t.guest('+79000000000');
select platform.set_setting('name_lookups_per_day', '101');
select ok(t.is_asked('Ив') and not t.is_asked('Ива'), 'and the chain has its total');
update customer.name_lookup set asked_at = asked_at - interval '25 hours';
select customer.on_tick();
select ok(t.is_asked('Ива'), 'which the next day renews');

select finish();
rollback;
