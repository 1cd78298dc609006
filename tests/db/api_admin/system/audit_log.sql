\ir ../../support.psql
\ir ../../catalog/office.psql

select iam.create_admin('olga@example.com', 'a long password');
select t.restaurant('north');
select t.restaurant();
select t.publish(t.dishes());

create function t.entries(query text) returns jsonb language sql
as $$ select t.request(query, 'olga') $$;
create function t.history(kind text, id text) returns text[] language sql as $$
    select array(
        select e ->> 'line' from jsonb_array_elements(t.entries(format(
            $q$select action || ' ' || entity_type as line from audit_history(%L, %L) order by id$q$, kind, id
        ))) e
    );
$$;

select t.entries(format('select accept_import(%s)', (t.import((t.dishes())[:1])).id));
select is(
    t.entries($$
        select distinct action, entity_type, entity_name from audit_log where diff ? 'job' order by 1
    $$),
    '[{"action": "ACCEPT", "entity_type": "restaurant.restaurant", "entity_name": "centre"},
      {"action": "SYNC_RUN", "entity_type": "restaurant.restaurant", "entity_name": "centre"}]',
    'an accepted import, and one from a file, name their restaurant'
);

select platform.set_setting('hide_after', '4 days');
delete from platform.setting
where key = 'hide_after';
select is(
    t.entries($$select action, diff from audit_log where entity_id = 'hide_after' order by id$$),
    '[{"action": "UPDATE", "diff": {"value": {"before": "3 days", "after": "4 days"}}},
      {"action": "UPDATE", "diff": {"value": {"before": "4 days", "after": "3 days"}}}]',
    'a setting changes from its default, and back to it'
);

select id as editor from iam.admin_user
where email = 'editor@example.com' \gset
insert into iam.session (user_id, expires_at) values (:editor, now());
insert into iam.admin_user_role values (:editor, 'VIEWER');
delete from iam.admin_user_role
where role_code = 'VIEWER';
update iam.admin_user_role set role_code = 'ADMIN'
where user_id = :editor;
select
    is(
        t.history(kind, :'editor'),
        array[
            'CREATE iam.admin_user', 'CREATE iam.admin_user_role', 'CREATE iam.admin_user_role',
            'DELETE iam.admin_user_role', 'UPDATE iam.admin_user_role'
        ],
        'a person''s history has their roles, and not their sign-ins, when reached from ' || kind
    )
from unnest('{iam.admin_user,iam.admin_user_role}'::text[]) as kind;

select t.edit_variant('Tea', '{"name": "A pot"}');
select t.edit_variant('Hawaii', '{"name": "Large"}');
select is(
    array(
        select line from unnest(t.history('catalog.product', t.row_id('product', 'Tea'))) as line
        where line like '%variant'
    ),
    '{CREATE catalog.product_variant, UPDATE catalog.product_variant}',
    'a product''s history has its own variants'
);
select is(t.history('no.such', 'thing'), '{}', 'what was never recorded has no history');

select media.refuse_file(
    0, media.receive_upload('notes', 'image', 'notes'), 'NOT_A_VIDEO',
    platform.sentence('NOT_A_VIDEO.no_track')
);
select t.entries(format('select delete_media(%s)', id)) from media.file;
select is(
    t.entries($$
        select diff #>> '{error,before}' as said from audit_log
        where (entity_type, action) = ('media.file', 'DELETE')
    $$),
    '[{"said": "The file has no video track."}]',
    'why a deleted file was refused is told in words'
);

set local track_functions = 'pl';
select t.entries($$
    select h.id from jsonb_to_record('{"kind": "catalog.product", "key": "1"}') as b (kind text, key text),
        audit_history(b.kind, b.key) as h
$$);
select is(
    pg_stat_get_xact_function_calls('platform.history_ids'::regproc), 1::bigint,
    'asked for as PostgREST asks, a history is looked up once and not for each entry of the log'
);

select finish();
rollback;
