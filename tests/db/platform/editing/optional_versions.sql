\ir ../../media/files.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
select t.publish(t.dishes());
select t.store('photo', 2000, 2000);
insert into iam.admin_user_role (user_id, role_code)
values ((select min(id) from iam.admin_user), 'ADMIN');
insert into notification.chat (user_id, provider, address, title, is_group, language, topics)
values ((select min(id) from iam.admin_user), 'TELEGRAM', '1', 'Mine', false, 'ru', '{}');
insert into iiko_import.external_menu (connection_id, id, name)
values ((select id from franchise.iiko_connection), '2', 'Summer');

select
    throws_ok(
        format($$select t.request('select update_staff(%s, ''{}'', 7)', 'chain')$$, min(id)),
        'PT404', 'NOT_FOUND', 'a version tells a franchisee nothing of a row that is not its own'
    )
from iam.admin_user;

-- Each edit takes the version as %s. A row that is not listed has version 0.
create table t.record (name, source, edit) as
values
('franchisee', 'franchisees', $$update_franchisee((select id from franchisees), '{"name": "New"}', %s)$$),
('role', $$roles where code = 'COOK'$$, $$save_role('cook', 'Cook', '{}', false, %s)$$),
('file', 'media', $$update_media((select id from media), '{"alt": "A pie"}', %s)$$),
(
    'file''s crop', 'media',
    $$set_crop((select id from media), 'card', '{"x": 0, "y": 0, "width": 1500, "height": 1500}', %s)$$
),
('setting', $$settings where key = 'edit_debounce'$$, $$set_setting('Edit-Debounce', '9 seconds', %s)$$),
('preset', $$presets where name = 'poster'$$, $$save_preset('poster', 100, 100, 'cover', 50, 50, %s)$$),
(
    'person', 'staff where franchisee_id is not null',
    $$update_staff((select max(id) from staff), '{"roles": ["FRANCHISE_MANAGER"]}', %s)$$
),
('chat', 'chats', $$update_chat((select id from chats), '{"language": "en"}', %s)$$),
(
    'restaurant''s ordering', 'order_settings',
    $$configure_ordering((select id from restaurants), '{"offers_pickup": false}', %s)$$
),
('connection', 'legal_entities', $$configure_connection((select id from legal_entities), 'v2', null, %s)$$),
(
    'hiding', 'hidings',
    $$hide_product((select min(id) from products), (select id from restaurants), 'No dough', null, %s)$$
),
('restaurant''s menu', 'restaurants', $$change_menu((select id from restaurants), '2', %s)$$);

create function t.read_version(source text) returns text language sql
return coalesce(t.request('select version from ' || source) #>> '{0,version}', '0');

create function t.edit_twice(r t.record) returns setof text language plpgsql as $$
declare
    read text := t.read_version(r.source);
    save text := format('select t.request(%L)', 'select ' || r.edit);
begin
    return next lives_ok(format(save, read), format('a %s is saved at its version', r.name));
    return next throws_ok(
        format(save, read), 'PT409', 'STALE_VERSION version', format('a stale form spares the %s', r.name)
    );
    return next lives_ok(format(save, t.read_version(r.source)), format('a reread %s is saved', r.name));
    return next lives_ok(format(save, 'null'), format('a %s is still saved with no version', r.name));
end;
$$;
select t.edit_twice(r) from t.record as r;

create table t.seen as select t.read_version('media') || t.read_version('staff limit 1') as versions;
update iam.admin_user set last_login_at = now();
update media.file set state = 'READY';
select is(
    t.read_version('media') || t.read_version('staff limit 1'), (select versions from t.seen),
    'signing in and processing a file outdate no form'
);

select throws_ok(
    $$select t.call('update_media', t.file('photo')::text, '{"alt": "Lost", "crops": {"card": {"x": -1}}}')$$,
    'PT422', 'INVALID_VALUE crop', 'a bad crop refuses the whole change of a file'
);
select t.call('update_media', t.file('photo')::text, '{"folder": "Pies", "crops": {"card": null}}');
select is(
    t.request('select alt, folder, crops from media'), '[{"alt": "A pie", "folder": "Pies", "crops": {}}]',
    'a file''s fields and crops are saved in one call'
);

select finish();
rollback;
