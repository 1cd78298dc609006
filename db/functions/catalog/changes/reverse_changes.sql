create function catalog.reverse_changes(changes catalog.change[])
returns catalog.change[]
language sql immutable
return array(
    select (c.entity_type, c.entity_id, c.after, c.before)::catalog.change from unnest(changes) as c
);

comment on function catalog.reverse_changes is 'The changes that take these back.';
