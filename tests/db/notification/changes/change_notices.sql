\ir ../../ordering/orders.psql

select t.configure('{"is_enabled": true}');
select t.terms();
select platform.set_setting('edit_debounce', '0 seconds');
select t.settle();

create function t.register(name text, fields jsonb default '{}') returns text language sql as $$
    select (notification.issue_secret(notification.save_receiver(
        null, jsonb_build_object('name', name, 'url', 'https://site.example/' || name) || fields
    ))).secret;
$$;

create function t.receiver(called text default 'site') returns bigint language sql
as $$ select r.id from notification.receiver r where r.name = called $$;

create function t.waiting(of_topic text) returns notification.change_notice language sql as $$
    select n from notification.change_notice n
    where (n.receiver_id, n.topic, n.status) = (t.receiver(), of_topic, 'QUEUED');
$$;

-- Makes one attempt, as the worker would, and gives what it sent.
create function t.send(topic text, reply jsonb default '{"status": 204}') returns jsonb language plpgsql as $$
declare
    sent jsonb;
begin
    perform t.settle();
    while sent is null and (t.waiting(topic)).id is not null loop
        select to_jsonb(s) || jsonb_build_object('body', s.body::jsonb) into sent
        from notification.start_notice((t.waiting(topic)).queue_id) s;
    end loop;
    perform notification.finish_notice((t.waiting(topic)).queue_id, reply) where sent is not null;
    return sent;
end;
$$;

create function t.told_menu(is_open boolean default true) returns jsonb language sql as $$
    select jsonb_build_object('restaurants', jsonb_build_array(
        jsonb_build_object('slug', 'centre', 'revision', s.revision, 'is_open', is_open)
    )) from storefront.menu_snapshot s where s.restaurant_id = t.restaurant_id();
$$;

create table t.kept (name text, value jsonb);
insert into t.kept values ('secret', to_jsonb(t.register('site')));

select is(t.send('menu.changed'), null, 'nothing is sent until something changes');
select t.stop('{}');
select is(t.send('menu.changed'), null, 'nor for a rebuild that changes nothing');

select t.stop('{"Pizza": 0}');
select t.settle();
select t.stop('{}');
select t.settle();
select is(t.send('menu.changed') #> '{body,data}', t.told_menu(), 'a notice has the latest revision');
select is(t.send('menu.changed'), null, 'and stands for both changes');

select t.place();
select is(
    t.send('order.changed') #> '{body,data}',
    jsonb_build_object('orders', jsonb_build_array(
        jsonb_build_object('id', (t.last()).id, 'restaurant', 'centre', 'status', 'SENDING')
    )),
    'a new order is told by its number, restaurant and status, and nothing of its guest'
);
update ordering."order" set kitchen_status = 'COOKING';
insert into t.kept values ('refused', t.send('order.changed', '{"status": 503, "retry_after": 600}'));
select ok((t.waiting('order.changed')).due_at >= now() + '10 minutes', 'Retry-After is honoured');
select is(platform.say((t.waiting('order.changed')).error), 'The receiver answered 503.', 'the log says why');
update ordering."order" set kitchen_status = 'READY';
select t.settle();
select is((select count(*) from pgmq.q_change_notices), 1::bigint, 'nothing piles up behind a failure');
select notification.test_receiver(t.receiver());
select is(t.send('test') #>> '{body,type}', 'test', 'a test does not wait for it');
select ok((t.waiting('order.changed')).due_at <= now(), 'and once a test gets through, it is tried at once');
select is(
    t.send(
        'order.changed'), (
        select k.value from t.kept as k
        where k.name = 'refused'
    ),
    'a retry has the same id and body'
);
select is(t.send('order.changed') #>> '{body,data,orders,0,status}', 'READY', 'later changes follow');

update ordering."order" set kitchen_status = 'COMPLETED';
select t.settle();
update notification.change_notice set created_at = now() - interval '25 hours';
select t.send('order.changed', '{"failure": "NO_ANSWER"}');
select is(
    (
        select n.status from notification.change_notice as n
        order by n.id desc limit 1
    ), 'FAILED',
    'a notice is given up after a day'
);

update catalog.product set is_secret = true
where name = 'Pizza';
select t.send('menu.changed');
select t.stop('{"Pizza": 0}');
select is(t.send('menu.changed') #> '{body,data}', t.told_menu(), 'a secret product''s page counts too');

insert into t.kept values ('new secret', to_jsonb((notification.issue_secret(t.receiver())).secret));
select notification.test_receiver(t.receiver());
select is(
    t.send('test') -> 'secrets',
    (
        select jsonb_agg(k.value order by k.name) from t.kept as k
        where k.name like '%secret'
    ),
    'a replaced secret signs beside the new one'
);
update notification.receiver set secret_replaced_at = now() - interval '25 hours';
select notification.test_receiver(t.receiver());
select is(jsonb_array_length(t.send('test') -> 'secrets'), 1, 'for a day');
select is_empty(
    $$select 1 from notification.receiver r where r::text like '%whsec%'
      union all select 1 from platform.audit_log l where l::text like '%whsec%'$$,
    'no secret is stored or audited in the clear'
);

insert into iam.admin_user (email, full_name) values ('head@example.com', 'Head');
insert into iam.admin_user_role (user_id, role_code)
select
    id,
    'ADMIN' as role_code
from iam.admin_user;
create function t.warnings() returns setof text language sql
as $$ select distinct n.subject || ' ' || n.type from notification.notice n where n.topic ~ '^receiver' $$;
update restaurant.restaurant set name = 'Renamed';
select t.send('menu.changed', '{"status": 500}');
select is_empty('select t.warnings()', 'one failure alarms nobody');
update notification.change_notice set created_at = now() - interval '11 minutes'
where status = 'QUEUED';
select t.send('menu.changed', '{"status": 500}');
select results_eq('select t.warnings()', array['site RECEIVER_FAILING'], 'ten minutes of them do');
select t.send('menu.changed');
select is_empty('select t.warnings()', 'until the receiver works again');

update restaurant.restaurant set status = 'DISABLED';
select is(
    t.send('menu.changed', '{"status": 410}') #> '{body,data}', t.told_menu(is_open => false),
    'a restaurant that leaves the site is told too'
);
select is((select r.enabled from notification.receiver as r), false, '410 turns a receiver off');
select results_eq('select t.warnings()', array['site RECEIVER_GONE'], 'and staff are told');

select notification.save_receiver(t.receiver(), '{"enabled": true, "topics": [" Menu.Changed "]}');
update ordering."order" set kitchen_status = 'CANCELLED';
select is(t.send('order.changed'), null, 'a receiver gets only its topics');
update restaurant.restaurant set status = 'ACTIVE';
select t.settle();
select notification.save_receiver(t.receiver(), '{"enabled": false}');
select is(t.send('menu.changed'), null, 'what waited for one that was turned off is not sent');

select is(
    notification.read_receiver_url('HTTPS://Site.Example:8443/Hook?a=B#top'),
    'https://site.example:8443/Hook?a=B', 'an address is kept in one spelling'
);
select throws_ok(format('select t.register(''bad'', %L)', f), 'PT422', null, f || ' is refused')
from unnest(array[
    '{"url": "site.example"}', '{"url": "ftp://site.example"}', '{"url": "https://a:b@site.example"}',
    '{"url": "https://site.example:70000"}', '{"url": "https://site.example/a b"}', '{"url": " "}',
    '{"topics": []}', '{"topics": ["test"]}', '{"topics": [null]}', '{"name": ""}', '{"secret": "mine"}'
]) as f;
select throws_ok($$select t.register('site')$$, 'PT409', null, 'an address is registered once');
select count(t.register('other' || n)) from generate_series(2, 10) as n;
select throws_ok($$select t.register('eleventh')$$, 'PT409', null, 'there are ten receivers at most');

select finish();
rollback;
