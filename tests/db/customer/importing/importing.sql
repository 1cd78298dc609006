\ir ../../support.psql
\ir ../guests.psql

create function t.import_guests(saved jsonb, month_first boolean default null)
returns table (outcome text, problem text) language sql as $$
    select i.outcome, i.problem from customer.import_guests((
        select json_agg(r.cells || jsonb_build_object('line', r.line))
        from jsonb_array_elements(saved) with ordinality r (cells, line)
    ), month_first) i;
$$;

create function t.outcome(cells jsonb) returns text language sql
return (select i.outcome from t.import_guests(jsonb_build_array(cells)) as i);

create function t.profile(mobile text default '+79123456789') returns text language sql
as $$
    select concat_ws('|', c.name, c.email, c.birthday) from customer.customer c where c.phone = mobile;
$$;

\set anna '{"phone": "8 912 345-67-89", "name": " Анна", "surname": "Ким", "email": "A@Example.com", '
\set anna :anna '"birthday": "3.5.1990", "registered": "2019-01-02 10:00"}'

select is(t.outcome(:'anna'), 'ADDED', 'a new phone is added');
select is(t.profile(), 'Анна Ким|a@example.com|1990-05-03', 'with its details tidied');
select is((select created_at::date from customer.customer), '2019-01-02', 'and its day of joining');
select is(t.outcome(:'anna'), 'UNCHANGED', 'the same row again changes nothing');
select is(t.outcome('{"phone": "9123456789", "name": "Аня", "email": "NULL"}'), 'UPDATED', 'a newer one');
select is(t.profile(), 'Аня|a@example.com|1990-05-03', 'but an empty cell clears nothing');

select t.guest();
select customer.update_profile('{"name": "Анюта", "email": null}');
select t.outcome(:'anna'::jsonb || '{"birthday": "4.5.1990"}');
select is(t.profile(), 'Анюта|1990-05-04', 'what the guest set or cleared stays so, and the rest follows');

select customer.delete_account();
select is(t.outcome(:'anna'), 'DELETED', 'a deleted account does not come back');
select platform.rotate_master_key(repeat('new key ', 5));
select set_config('app.settings.master_key', repeat('new key ', 5), true);
select t.guest();
select is(t.outcome(:'anna'), 'DELETED', 'not under a new master key, nor into a new account');
select is(t.profile(), '', 'which stays as its guest made it');

select results_eq(
    $$select * from t.import_guests('[
        {"name": "Итого"}, {"phone": "912-34"}, {"phone": "7,91235E+10"}, {"phone": "8 495 123-45-67"},
        {"phone": "9000000001", "is_too_wide": true},
        {"phone": "9000000002", "name": "Олег", "email": "олег", "birthday": "01.01.2999"},
        {"phone": "9000000003", "name": "Ия"}, {"phone": "+79000000003", "name": "Ия"},
        {"phone": "89000000003", "name": "Ян"}
    ]')$$,
    $$values ('REJECTED', 'It has no phone.'), ('REJECTED', 'That is not one phone number.'),
        ('REJECTED', 'The spreadsheet has rounded the phone. Format the column as text, and export it again.'),
        ('REJECTED', 'No code could be sent to this phone: see login_phone_prefixes.'),
        ('REJECTED', 'It has more cells than the header, so they may be in the wrong columns.'),
        ('ADDED', 'email: That is not an e-mail address. birthday: The date is not between 1900 and today.'),
        ('ADDED', null), ('REPEATED', null), ('REJECTED', 'Line 7 has the same phone, with other details.')$$,
    'each row is judged on its own, with its reason'
);
select results_eq(
    $$select phone, t.profile(phone) from customer.customer where phone like '+7900%' order by 1$$,
    $$values ('+79000000002', 'Олег'), ('+79000000003', 'Ия')$$,
    'a rejected row or cell writes nothing'
);

\set unclear '{"phone": "9000000004", "birthday": "01/02/1990"}'

select results_eq(
    format('select problem from t.import_guests(%L)', jsonb_build_array(:'unclear'::jsonb)),
    array['birthday: Either number could be the month. Add --month-first or --day-first.'],
    'the order of day and month is not guessed'
);
select t.import_guests(:'unclear'::jsonb || '[{"phone": "9000000005", "registered": "12/31/2020"}]');
select is(t.profile('+79000000004'), '1990-01-02', 'another date of the file may show it');
select t.import_guests(jsonb_build_array(:'unclear'::jsonb), month_first => false);
select is(t.profile('+79000000004'), '1990-02-01', 'or the person importing may say');

select is_empty(
    $$select from platform.audit_log a where a.diff::text ~ '912345|Анна|example'$$,
    'no guest reaches the audit log'
);

select finish();
rollback;
