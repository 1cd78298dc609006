\ir ../../support.psql
\ir ../guests.psql

select t.guest('+79000000000') as other_id \gset
select customer.session_id() as other_session \gset
select t.guest() as own_id \gset
grant execute on all functions in schema public to vitrina_guest;
set local role vitrina_guest;

select results_eq(
    $$select name, email, birthday from api_guest.update_profile(changes =>
        '{"name": " Анна\n Ким ", "email": "Anna@Example.com ", "birthday": "3 мая 1990"}'
    )$$,
    $$values ('Анна Ким', 'anna@example.com', date '1990-05-03')$$,
    'a profile is tidied as it is saved'
);
select results_eq(
    $$select name, email from api_guest.update_profile(changes => '{"email": " "}')$$,
    $$values ('Анна Ким', null)$$,
    'blank text clears a field, and the others stay'
);
select
    throws_ok(
        format('select api_guest.update_profile(changes => %L)', changes), 'PT422', error,
        changes || ' is refused'
    )
from (
    values
    ('{"phone": "+79000000001"}', 'UNKNOWN_FIELD phone'), ('{"email": "anna"}', 'INVALID_VALUE email'),
    ('{"birthday": "2999-01-01"}', 'INVALID_VALUE birthday'), ('{"name": {}}', 'INVALID_VALUE name'),
    ('{"birthday": "01/02/1990"}', 'INVALID_VALUE birthday'), ('{"birthday": "?"}', 'INVALID_VALUE birthday'),
    ('{"name": 1e100}', 'INVALID_VALUE name')
) as bad (changes, error);
select throws_ok(
    $$select api_guest.update_profile(changes => jsonb_build_object('name', repeat('я', 201)))$$,
    'PT422', 'INVALID_VALUE name', 'a name has a limit'
);

select results_eq('select id from customer.customer', array[:own_id::bigint], 'a guest sees nobody else');
select results_eq('select is_current from api_guest.sessions', array[true], 'nor their sessions');
select throws_ok(
    format('select api_guest.end_session(session_id => %L)', :'other_session'),
    'PT404', 'NOT_FOUND', 'nor ends one'
);

reset role;
create function customer.on_customer_deleted(payload jsonb) returns void language sql as $$ $$;
select t.subscribe('customer_deleted', 'customer.on_customer_deleted');
select t.guest();
select customer.suggest_names('Ан');
select api_guest.delete_account();

select results_eq(
    'select id, phone, name, birthday, deleted_at is not null from customer.customer order by id',
    format(
        $$values (%s::bigint, '+79000000000', null, null::date, false), (%s, null, null, null, true)$$,
        :other_id, :own_id
    ),
    'deletion leaves only the id'
);
select results_eq('select customer_id from customer.session', array[:other_id::bigint], 'ends every session');
select is_empty('select from customer.name_lookup where query is not null', 'forgets what was typed');
select results_eq(
    $$select message -> 'payload' from pgmq.q_events where message ->> 'handler' ~ '^customer'$$,
    array[jsonb_build_object('customer_id', :own_id)],
    'and tells the other modules'
);
select throws_ok(
    'select customer.current_guest_id()', 'PT401', 'SESSION_ENDED', 'the access token is then dead'
);
select isnt(t.guest(), :own_id::bigint, 'and the same phone starts afresh');

select set_config('app.settings.jwt_secret', 'a secret that signs the tokens of tests', true);
update customer.session set refreshes = 999;
select platform.next_refresh_token(customer.session_id(), 'infinity') as token \gset
select customer.refresh_session(:'token') ->> 'refresh_token' as token \gset
select throws_ok(
    format('select customer.refresh_session(%L)', :'token'), 'PT429', 'TOO_MANY_REFRESHES',
    'refreshing without end cannot fill the database'
);
update customer.session set created_at = now() - interval '5 minutes';
select ok(customer.refresh_session(:'token') ? 'refresh_token', 'and the refused token works later');

update customer.session set expires_at = now();
select throws_ok('select customer.current_guest_id()', 'PT401', 'SESSION_ENDED', 'a session expires');

select finish();
rollback;
