\ir ../messages.psql

select t.restaurant();
select t.hire('editor', 'CONTENT_MANAGER');
select t.hire('owner', 'FRANCHISE_OWNER', 'centre');
select t.link('editor');
select t.link('owner');
select set_config('vitrina.user_id', '', true);

insert into catalog.tag (name, slug) values ('Hot', 'hot');
insert into launch.launch (name, status, starts_at, scheduled_by)
values ('Spring', 'SCHEDULED', now() + interval '1 day', 'editor@example.com');
select
    launch.add_changes(
        l.id, array[('catalog.tag', g.id, '{"name": "Hot"}', '{"name": "New"}')::catalog.change]
    )
from launch.launch as l cross join catalog.tag as g;

create function t.told() returns text[] language sql as $$
    select launch.on_rehearsal_due(), launch.on_tick();
    select t.deliver();
$$;

select is(t.told(), '{}', 'a sound launch alerts nobody');
update catalog.tag set name = 'Spicy';
select is(
    t.told(), array[E'editor: Launches (1)\n• Spring — will not start as things stand: open it and mend it'],
    'editors'' chats hear of a broken one'
);
select is(t.told(), '{}', 'once');
update launch.launch set starts_at = now();
select is(
    t.told(), array[E'editor: Launches (1)\n• Spring — did not start, and nothing has changed on the site'],
    'and again when it fails'
);

select finish();
rollback;
