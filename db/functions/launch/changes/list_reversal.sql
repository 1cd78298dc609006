create function launch.list_reversal(steps catalog.change[])
returns catalog.change[]
language sql immutable
return array(
    select case
        -- Orders come to refer to a promotion, so it is turned off instead of being deleted.
        when c.entity_type ~ '\.promotion$' and c.after is null then (
            c.entity_type, c.entity_id, jsonb_build_object('enabled', c.before -> 'enabled'),
            '{"enabled": false}'
        )::catalog.change
        else c
    end
    from unnest(catalog.reverse_changes(steps)) as c
);

comment on function launch.list_reversal is 'What the end of a launch does, given what its start wrote.';
