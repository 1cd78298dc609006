create function catalog.entries_since(moment timestamptz)
returns setof platform.audit_log
language sql stable
as $$
    -- Hiding a product in a restaurant is a stop, and stays.
    select (e.entry).* from catalog.edit_entry e
    where e.created_at > moment
        and e.entity_type in (
            select t.name from platform.changeable_table t where t.permission = 'catalog.write'
        );
$$;

comment on function catalog.entries_since is 'What has been done to the catalog''s content after a moment.';
