\ir ../jobs.psql

select franchise.add_connection('chain', 'key');
select t.organizations(
    t.entries('{centre}', '{"restaurantAddress": " Main St ", "latitude": 55.5, "longitude": 37.5}')
    || t.entries('{a,b}', '{"name": "Юг", "latitude": 0, "longitude": 0, "currencyIsoName": "kzt"}')
    || t.entries('{centre}', '{"id": "bad"}') || '[5, null]'
    || t.entries('{c}', '{"name": "!", "latitude": 91, "longitude": 1, "currencyIsoName": 7}')
);
select results_eq(
    'select slug, status, address, latitude, currency from restaurant.restaurant order by id',
    $$values ('centre', 'DRAFT', 'Main St', 55.5, 'RUB'), ('yug', 'DRAFT', null, null, 'KZT'),
        ('yug-2', 'DRAFT', null, null, 'KZT'), ('restaurant', 'DRAFT', null, null, 'RUB')$$,
    'each organization with an id becomes a draft, with what is usable of its details'
);
select set_has(
    'select job from t.queued', $$values ('TERMINALS'), ('MENU_LIST')$$,
    'terminal groups and menus are fetched after the organizations'
);

select t.terminals(
    t.entries('{till}', '{"timeZone": "03:00:00"}'), t.entries('{bar,till}', '{"timeZone": "noon"}')
);
select results_eq(
    'select name, utc_offset, is_asleep from iiko_import.terminal_group order by 1',
    $$values ('bar', null, true), ('till', interval '3 hours', false)$$,
    'sleeping terminal groups are kept too'
);
select t.menu_list('[{"id": "15#3", "name": "Main"}, {"id": 7}, {"name": "no id"}]');
select results_eq(
    'select id, name from iiko_import.external_menu order by 1', $$values ('15#3', 'Main'), ('7', '7')$$,
    'a menu''s id is any text'
);

select iiko_import.activate_restaurant(t.restaurant_id(), 'Main', 'till');
select t.import(t.others());
select t.organizations(t.entries('{a,b,c}'));
select t.terminals('[]');
select t.menu_list('[]');
select bag_eq(
    'select code from iiko_import.restaurant_problem',
    '{ORGANIZATION_MISSING,MENU_MISSING,TERMINAL_GROUP_MISSING}'::text[], 'what vanishes is reported'
);
select results_eq(
    $$select r.status, count(*) from restaurant.restaurant r
    join iiko_import.imported_dish d on d.restaurant_id = r.id and d.state = 'OK' group by 1$$,
    $$values ('ACTIVE', 9::bigint)$$, 'and deletes nothing'
);

select t.organizations(t.entries('{centre,a,b,c}', '{"name": "Renamed"}'));
select t.terminals(t.entries('{till}'));
select t.menu_list('[{"id": "15#3"}]');
select is_empty('table iiko_import.restaurant_problem', 'the report ends when it is back');
select results_eq(
    'select name from restaurant.restaurant order by id', '{centre,Юг,Юг,!}'::text[],
    'a known restaurant is neither drafted again nor renamed'
);

select finish();
rollback;
