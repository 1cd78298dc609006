\ir ../jobs.psql

select franchise.add_connection('chain', 'key');
select t.organizations(t.entries('{centre,north}'));
create function t.activate(menu text default null, terminal text default null, place text default 'centre')
returns restaurant.restaurant language sql
return iiko_import.activate_restaurant(t.restaurant_id(place), menu, terminal);

select throws_ok('select t.activate()', 'PT422', 'NOTHING_TO_CHOOSE', 'a restaurant needs a menu');
select t.menu_list('[{"id": "1", "name": "Main"}]');
select t.terminals(t.entries('{till}', '{"timeZone": "05:00:00"}'));
select throws_ok(
    $$select t.activate(null, 'till', 'north')$$, 'PT422', 'NOTHING_TO_CHOOSE',
    'and a terminal group of its own'
);

select t.quiet();
select results_eq(
    'select status, iiko_external_menu_id, iiko_terminal_group_id, timezone from t.activate()',
    $$values ('ACTIVE', '1', t.id('till'), 'Etc/GMT-5')$$,
    'the only choices are taken, and the terminal group gives the time zone'
);
select bag_eq('select job from t.queued', '{MENU,STOP_LIST}'::text[], 'importing starts at once');

select t.publish(t.others());
select t.menu_list('[{"id": "1", "name": "Main"}, {"id": "2", "name": "Late"}, {"id": "3", "name": "Late"}]');
select is((t.activate()).iiko_external_menu_id, '1', 'a choice that was made stands');
select throws_ok($$select t.activate('late')$$, 'PT422', 'CHOICE_NEEDED menu_id', 'a name must fit one menu');
select throws_ok($$select t.activate('9')$$, 'PT422', 'CHOICE_NEEDED menu_id', 'and an id be listed');
select is(count(*), 9::bigint, 'activating again drops nothing') from iiko_import.imported_dish;

select t.activate('2');
select is_empty('table iiko_import.imported_dish', 'another menu drops what was imported');
select is(count(*), 9::bigint, 'and keeps the catalog') from catalog.product;

select results_eq(
    $$select ('2000-01-01Z'::timestamptz at time zone restaurant.zone_name(gap)) - '2000-01-01'::timestamp
    from unnest('{0,14:00,-05:00,05:45,-03:30,-13:00}'::interval[]) gap$$,
    '{0,14:00,-05:00,05:45,-03:30,-13:00}'::interval[], 'every offset has a zone that keeps it'
);

select t.terminals(
    t.entries('{till}', '{"timeZone": "05:00:00"}') || t.entries('{east}', '{"timeZone": "07:00:00"}')
);
select t.activate(null, 'till');
update restaurant.restaurant set timezone = 'Etc/GMT-5';
select is((t.activate(null, 'east')).timezone, 'Etc/GMT-7', 'a zone from a terminal group follows the group');
update restaurant.restaurant set timezone = 'Asia/Omsk';
select is((t.activate(null, 'till')).timezone, 'Asia/Omsk', 'and a person''s zone stands');

update restaurant.restaurant set status = 'CLOSED', close_reason = 'Moved';
select throws_ok('select t.activate()', 'PT409', 'RESTAURANT_CLOSED', 'a closed restaurant stays closed');

select finish();
rollback;
