create function launch.list_reversal(steps catalog.change[])
returns catalog.change[]
language sql stable
as $$
    select array(
        select case
            -- Orders come to refer to a promotion, so it is turned off instead of being deleted.
            when c.entity_type = 'pricing.promotion' and c.after is null then (
                c.entity_type, c.entity_id, c.before, c.before || '{"enabled": false}' || case
                    when c.before ->> 'code' is not null and exists (
                        select from unnest(steps) s
                        where pricing.code_key(s.before ->> 'code') = pricing.code_key(c.before ->> 'code')
                            and s.entity_type = c.entity_type
                    ) then '{"code": null}'::jsonb else '{}'
                end
            )::catalog.change
            else c
        end
        from unnest(catalog.reverse_changes(steps)) c
    );
$$;

comment on function launch.list_reversal is
'What the end of a launch does, given what its start wrote. A code that changed hands goes back.';
