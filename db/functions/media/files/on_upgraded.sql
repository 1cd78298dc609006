create function media.on_upgraded()
returns void
language sql
as $$
    select media.queue_unstripped();
$$;

comment on function media.on_upgraded is 'Brings stored files up to today''s rules.';
