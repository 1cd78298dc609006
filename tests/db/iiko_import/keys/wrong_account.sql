\ir ../jobs.psql
\ir ../../catalog/office.psql

select franchise.add_connection('chain', 'wrong key');
select t.owner();
select t.organizations(t.entries('{centre,north}'));
select t.terminals(t.entries('{till}'));
select t.menu_list('[{"id": "1", "name": "Theirs"}]');
update franchise.iiko_connection set price_category_id = t.id('their prices');

-- Gives the code of the refusal, if any.
create function t.replace_key(iiko_key text, sees text[]) returns text language sql as $$
    select t.request(format('select set_secret(id, ''IIKO'', %L) from legal_entities', iiko_key), 'chain');
    select iiko_import.adopt_key(t.start('NEW_KEY'), iiko_key, t.entries(sees));
    select error_code from iiko_import.sync_state where job = 'NEW_KEY';
$$;
create function t.places() returns text[] language sql
return array(
    select slug || ' ' || status from restaurant.restaurant
    order by id
);
create function t.open(place text) returns void language sql as $$
    update restaurant.restaurant
    set status = 'ACTIVE', iiko_external_menu_id = '1', iiko_terminal_group_id = t.id('till') where slug = place
$$;
create function t.remove_key() returns jsonb language sql
return t.request('select remove_connection(id) from legal_entities', 'chain');

-- All that can be done to a draft.
insert into catalog.product (name, slug) values ('Pie', 'pie');
select catalog.hide_product(id, t.restaurant_id(), 'Not here', null) from catalog.product;
select t.request($$select configure_ordering(id, '{"is_enabled": true}') from restaurants$$, 'chain');
select t.request($$select update_restaurant(id, version, '{"address": "1"}') from restaurants$$, 'chain');
select t.settle();
update restaurant.restaurant set address = 'whose event is still queued';

select is(t.replace_key('blind key', '{}'), 'WRONG_ACCOUNT', 'a key that sees nothing replaces nothing');
select is(t.replace_key('narrower key', '{north}'), null, 'a key of the same account is taken');
select is(t.places(), '{centre DRAFT,north DRAFT}', 'and keeps the drafts');

create table t.late as select t.start('ORGANIZATIONS') as job_id;
select is(t.replace_key('right key', '{south}'), null, 'with only drafts, another account''s key is taken');
select iiko_import.apply_organizations(job_id, t.entries('{centre,north}')) from t.late;
select t.organizations(t.entries('{south,west}'));
select t.settle();
select is(t.places(), '{south DRAFT,west DRAFT}', 'its drafts replace the old, despite a late reply');
select is_empty(
    $$select name from iiko_import.external_menu union all select name from iiko_import.terminal_group
      union all select name from franchise.iiko_connection where price_category_id is not null
      union all select 'an event failed' from platform.pending_event where caused_at <= now()$$,
    'nothing of the wrong account is left to choose'
);

select t.remove_key();
select is(t.places(), '{}', 'a key is removed with its drafts');
select franchise.connect_entity(id, 'right key') from franchise.legal_entity;
select t.organizations(t.entries('{south,west}'));

select t.open('south');
select is(t.replace_key('another', '{east}'), 'WRONG_ACCOUNT', 'an open restaurant keeps its account');
select is(t.replace_key('partial', '{west}'), 'WRONG_ACCOUNT', 'and seeing only a draft is not enough');
select throws_ok('select t.remove_key()', 'PT409', 'IN_USE', 'and its key');
select is(t.places(), '{south ACTIVE,west DRAFT}', 'those refusals cost no draft');

select restaurant.close(t.restaurant_id('south'), 'Not ours');
select is(t.replace_key('another', '{east}'), null, 'closing what was opened by mistake frees the key');
select t.organizations(t.entries('{east}'));
select is(t.places(), '{south CLOSED,east DRAFT}', 'and the closed restaurant stays, as history');

select franchise.add_connection('second', 'second key');
select t.owner('second');
select lives_ok(
    $$select franchise.remove_connection(t.key('second'))$$, 'a key goes even if its franchisee has staff'
);

select finish();
rollback;
