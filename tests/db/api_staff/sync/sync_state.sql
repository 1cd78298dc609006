\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north', 'rival');
select t.owner();
select t.owner('rival');

create function t.sync_state() returns text language sql
return t.request('select sync_state from restaurants', 'chain') #>> '{0,sync_state}';

select is(t.sync_state(), 'WAITING', 'a restaurant waits for its first menu');
select t.import(array[t.dish('Pizza 25 см', 400), t.dish('Pizza 30 см', 500), t.dish('Tea', 90)]);
select t.request('select draft_catalog(id) from restaurants limit 1');
select t.request('select publish_drafts(id) from restaurants limit 1');
update iiko_import.sync_state set last_success_at = now();
select is(t.sync_state(), 'OK', 'and is then up to date');

update iiko_import.sync_state set error_code = 'TIMEOUT', error = '"Slow."'
where job = 'STOP_LIST';
select is(t.sync_state(), 'FAILING', 'a failed stop list counts as much as a menu');
update iiko_import.sync_state set last_success_at = now() - interval '1 hour'
where job = 'MENU';
select is(t.sync_state(), 'STALE', 'being stale is worse');
select is(
    t.request('select restaurant, job, code, (now() - last_success_at)::text as age from problems', 'chain'),
    '[{"restaurant": "centre", "job": "MENU", "code": "STALE", "age": "01:00:00"},
      {"restaurant": "centre", "job": "STOP_LIST", "code": "TIMEOUT", "age": "00:00:00"}]',
    'each problem names its job, and that job''s last success'
);

select t.request('select sync_restaurants()', 'chain');
select is(
    t.request('select slug from restaurants where is_syncing'), '[{"slug": "centre"}]',
    'a franchisee that syncs everything syncs only its own'
);

select t.import(array[t.dish('Pizza 25 см', 400)]);
select is(t.sync_state(), 'HELD', 'a held import comes before all else');
select is(
    t.request('select product, variants, is_whole from held_products', 'chain'),
    '[{"product": "Pizza", "variants": ["30 см"], "is_whole": false},
      {"product": "Tea", "variants": ["Tea"], "is_whole": true}]',
    'it names the variants that each product would lose'
);

select t.import(array[t.dish('Pizza 25 см', 400), t.dish('Pizza 30 см', 500), t.dish('Tea', -1)]);
select is(
    t.request($$select name, code from import_issues where code <> 'WOULD_GO_MISSING'$$, 'chain'),
    '[{"name": "Tea", "code": "NEGATIVE_PRICE"}]', 'an issue names its dish'
);

create function t.history(hours int, who text) returns jsonb language sql
return t.request(format(
    'select count(*) as periods, array[sum(applied), sum(with_issues), sum(failed)] as runs
     from sync_history(%s)', hours
), who) -> 0;

update iiko_import.import_run
set started_at = now() - case when status = 'FAILED' then interval '3 hours' else '0' end;
select is(t.history(2, 'chain'), '{"periods": 24, "runs": [1, 1, 0]}', 'history counts imports by outcome');
select is(t.history(168, 'editor'), '{"periods": 28, "runs": [1, 1, 1]}', 'as far back as is asked');
select is(t.history(24, 'rival'), '{"periods": 24, "runs": [0, 0, 0]}', 'and none of another franchisee''s');
select throws_ok($$select t.history(169, 'editor')$$, 'PT422', null, 'a week is the most');

select finish();
rollback;
