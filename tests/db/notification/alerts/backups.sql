\ir ../messages.psql

select t.restaurant();
select t.hire('boss', 'ADMIN');
select t.hire('editor', 'CONTENT_MANAGER');
select t.link('boss');
select t.link('editor');
select set_config('vitrina.user_id', '', true);

create function t.told() returns text[] language sql as $$
    select notification.on_tick();
    select t.deliver();
$$;
create function t.notices() returns text[] language sql as $$
    select array(
        select concat_ws(' ', u.full_name, n.type, case when n.read_at is null then 'unread' end)
        from notification.notice n join iam.admin_user u on u.id = n.user_id
        where n.topic = 'backups' and u.full_name in ('boss', 'editor')
    );
$$;
update notification.chat set topics = '{BACKUPS}';
delete from platform.backup_state;

select platform.start_backup('/b');
select is(t.told() || t.notices(), '{}', 'a backup under way alerts nobody');
select platform.fail_backup('The disk is full.');
select is(
    t.told(),
    array[E'boss: Backups (1)\n• No backup has succeeded yet. The last attempt failed: The disk is full.'],
    'the chats of those who may change settings hear of a failure'
);
select is(t.notices(), '{"boss BACKUP_FAILED unread"}', 'and they get a notice');
update notification.notice set read_at = now();
select is(t.told() || t.notices(), '{"boss BACKUP_FAILED"}', 'once');
update notification.alert set subject_id = subject_id - 1;
update notification.notice set created_at = created_at - interval '25 hours';
select is(cardinality(t.told()), 1, 'and again the next day');
select is(t.notices(), '{"boss BACKUP_FAILED unread"}', 'in both ways');

select platform.finish_backup('first', 10, null);
select is(t.told() || t.notices(), '{"boss BACKUP_MENDED unread"}', 'the notice says when it is over');

select finish();
rollback;
