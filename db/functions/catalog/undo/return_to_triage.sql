create function catalog.return_to_triage(steps catalog.change[])
returns void
language sql
as $$
    select platform.set_reversible(false);

    update catalog.item_triage t set (status, decided_by, decided_at) = ('NEW', null, null)
    where t.status = 'IGNORED' and t.decided_at = now()
        and t.iiko_item_id in (
            select coalesce(s.before ->> 'iiko_dish_id', s.before ->> 'modifier_id')::uuid
            from unnest(steps) s where s.after is null
        )
        and 'IGNORED' is distinct from (
            select l.diff #>> '{status,before}' from platform.audit_log l
            where (l.entity_type, l.entity_id) = ('catalog.item_triage', t.id::text)
                and l.diff #>> '{status,after}' = 'MAPPED'
            order by l.id desc limit 1
        );

    select platform.set_reversible(true);
$$;

comment on function catalog.return_to_triage is
'Unbinding ignores a dish. Where an undo unbinds one that had been new, it is new again.';
