-- Copies rows of a table once for each row of `target` that meets a condition. The source is `s`,
-- the target `t`, and `changes` gives an expression for each column that differs.
create or replace procedure pg_temp.copy(copied regclass, condition text, changes jsonb)
language plpgsql
as $$
begin
    execute (
        select format(
            'insert into %1$s (%2$s) overriding system value select %3$s from target t, %1$s s where %4$s
             order by t.n',
            copied, string_agg(quote_ident(a.attname), ', '),
            string_agg(coalesce(changes ->> a.attname, 's.' || quote_ident(a.attname)), ', '), condition
        )
        from pg_attribute a
        where a.attrelid = copied and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
            and changes -> a.attname is distinct from 'null'
    );
end;
$$;

-- The simulator's organizations that have no restaurant yet.
create temporary table target on commit drop as
select p.*, p.n * current_setting('bench.stride')::bigint as shift, p.n % 10 = 1 as opens_key,
    current_setting('bench.thinning')::integer as thinning
from jsonb_to_recordset(current_setting('bench.places')::jsonb)
    p (n integer, k integer, key text, markup integer, organization_id uuid, terminal_group_id uuid)
where p.n > (select count(*) from restaurant.restaurant);
analyze target;

call pg_temp.copy('franchise.franchisee', 't.opens_key and s.id = 1',
    '{"id": "t.k", "name": "''Франчайзи '' || t.k"}');
call pg_temp.copy('franchise.legal_entity', 't.opens_key and s.id = 1',
    '{"id": "t.k", "franchisee_id": "t.k", "name": "''ООО '' || t.k"}');
call pg_temp.copy('franchise.iiko_connection', 't.opens_key and s.id = 1',
    '{"id": "t.k", "legal_entity_id": "t.k", "name": "t.key", "api_key": "platform.encrypt(t.key)"}');
call pg_temp.copy('iiko_import.connection_state', 't.opens_key and s.connection_id = 1',
    '{"connection_id": "t.k", "token": null, "token_expires_at": null, "webhook_token_hash": null}');
call pg_temp.copy('iiko_import.lane', 't.opens_key and s.connection_id = 1',
    '{"connection_id": "t.k", "message_id": null}');
call pg_temp.copy('iiko_import.external_menu', 't.opens_key and s.connection_id = 1',
    '{"connection_id": "t.k"}');
call pg_temp.copy('iiko_import.organization',
    's.id = (select iiko_organization_id from restaurant.restaurant where id = 1)',
    '{"connection_id": "t.k", "id": "t.organization_id"}');
call pg_temp.copy('iiko_import.terminal_group',
    's.organization_id = (select iiko_organization_id from restaurant.restaurant where id = 1)',
    '{"connection_id": "t.k", "organization_id": "t.organization_id", "id": "t.terminal_group_id"}');
call pg_temp.copy('restaurant.restaurant', 's.id = 1', $${"id": "t.n", "iiko_connection_id": "t.k",
    "iiko_organization_id": "t.organization_id", "iiko_terminal_group_id": "t.terminal_group_id",
    "name": "'Ресторан ' || t.n", "slug": "'r' || t.n"}$$);
call pg_temp.copy('iiko_import.sync_state', 't.opens_key and s.connection_id = 1 and s.restaurant_id is null',
    '{"id": null, "connection_id": "t.k", "due_at": null, "running_run_id": null}');
call pg_temp.copy('iiko_import.sync_state', 's.restaurant_id = 1',
    '{"id": null, "connection_id": "t.k", "restaurant_id": "t.n", "due_at": null, "running_run_id": null}');

call pg_temp.copy('iiko_import.menu_state', 's.restaurant_id = 1', '{"restaurant_id": "t.n"}');
-- A dish whose links are not copied requires none.
call pg_temp.copy('iiko_import.imported_dish', 's.restaurant_id = 1', $${
    "id": "s.id + t.shift", "restaurant_id": "t.n", "price": "s.price + t.markup * (s.price >= 100)::integer",
    "required_groups": "case when s.id % t.thinning = 0 then s.required_groups else '{}' end",
    "required_modifiers": "case when s.id % t.thinning = 0 then s.required_modifiers else '{}' end"}$$);
call pg_temp.copy('iiko_import.imported_modifier', 's.restaurant_id = 1',
    '{"id": "s.id + t.shift", "restaurant_id": "t.n", "price": "s.price + t.markup * (s.price >= 100)::integer"}');
call pg_temp.copy('catalog.baseline', 's.restaurant_id = 1',
    '{"restaurant_id": "t.n", "price": "s.price + t.markup * (s.price >= 100)::integer"}');
call pg_temp.copy('catalog.sold_price', 's.restaurant_id = 1',
    '{"restaurant_id": "t.n", "price": "s.price + t.markup * (s.price >= 100)::integer"}');

-- Each copy has the five dishes of its key on the stop list, stopped an hour ago.
insert into iiko_import.stop_list (restaurant_id, item_id, size_id, balance)
select t.n, d.dish_id, d.size_id, 0
from target t, lateral (
    select x.dish_id, x.size_id from iiko_import.imported_dish x where x.restaurant_id = 1
    order by hashint8(x.id + 1000 * t.k) limit 5
) d;
insert into iiko_import.stop_period (restaurant_id, item_id, size_id, began_at)
select s.restaurant_id, s.item_id, s.size_id, now() - interval '1 hour'
from iiko_import.stop_list s join target t on t.n = s.restaurant_id;

-- A day of the journal: an unchanged menu every five minutes.
with run as (
    insert into iiko_import.sync_run (connection_id, job, trigger, status, stats, started_at, finished_at)
    select t.k, 'MENU', 'SCHEDULE', 'SUCCESS', jsonb_build_object('restaurant_id', t.n), at, at
    from generate_series(now() - interval '1435 minutes', now(), '5 minutes') at, target t
    order by at
    returning id, (stats ->> 'restaurant_id')::integer as n, started_at as at
)
insert into iiko_import.import_run (
    sync_run_id, restaurant_id, external_menu_id, organization_id, reply_hash, status, statistics,
    asked_at, started_at, finished_at
)
select run.id, run.n, m.external_menu_id, m.organization_id, m.reply_hash, 'SUCCEEDED', '{"unchanged": true}',
    run.at, run.at, run.at
from run, (select * from iiko_import.import_run order by id limit 1) m;

-- And a hundred entries of the audit log for each restaurant, over a year.
insert into platform.audit_log (actor, action, entity_type, entity_id, diff, created_at)
select 'sql:bench', 'UPDATE', 'restaurant.restaurant', t.n,
    jsonb_build_object('address', jsonb_build_object('before', day, 'after', day + 1)),
    now() - day * interval '3.65 days'
from generate_series(100, 1, -1) day, target t
order by day desc;
