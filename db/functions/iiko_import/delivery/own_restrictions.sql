create function iiko_import.own_restrictions(of_restaurant bigint, entry jsonb)
returns table (item jsonb, number bigint)
language sql stable
as $$
    select x.item, x.number
    from restaurant.restaurant r,
        -- With no restrictions, the shared values still hold.
        jsonb_array_elements(coalesce(nullif(iiko_import.json_list(entry -> 'restrictions'), '[]'), '[{}]'))
            with ordinality x (item, number),
        iiko_import.json_uuid(x.item -> 'terminalGroupId') group_id
    where r.id = of_restaurant and jsonb_typeof(x.item) = 'object' and case
        when group_id is null
            then coalesce(iiko_import.json_uuid(x.item -> 'organizationId') = r.iiko_organization_id, true)
        else group_id = r.iiko_terminal_group_id or exists (
            select from iiko_import.terminal_group g
            where (g.connection_id, g.organization_id, g.id)
                = (r.iiko_connection_id, r.iiko_organization_id, group_id)
        )
    end;
$$;

comment on function iiko_import.own_restrictions is
'The restrictions of a restaurant''s organization. iiko may list those of the whole chain with them.';
