create function catalog.note_blockers()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    edit catalog.open_edit := (select e from catalog.open_edit e);
    -- Those whose match with iiko's menus this row bears on. Null is all.
    affected_ids bigint[];
begin
    if edit.is_excused or edit.blockers is not null and edit.compared_ids is null then
        return coalesce(new, old);
    elsif tg_argv[0] = 'none' then
        affected_ids := '{}'::bigint[];
    elsif tg_argv[0] <> 'all' then
        affected_ids := array(
            select distinct (version ->> tg_argv[0])::bigint
            from unnest(array[to_jsonb(old), to_jsonb(new)]) version where version is not null
        );
    end if;

    if edit.blockers is null then
        update catalog.open_edit
        set blockers = catalog.published_blockers(affected_ids), compared_ids = affected_ids;
    elsif affected_ids <@ edit.compared_ids is not true then
        -- From the second product on, all are compared at once, or a bulk edit would do so for each.
        affected_ids := case when edit.compared_ids = '{}' then affected_ids end;
        update catalog.open_edit set compared_ids = affected_ids, blockers = edit.blockers || to_jsonb(array(
            select b from jsonb_array_elements(catalog.published_blockers(affected_ids)) b
            -- The rest were noted before, and any that are new are this edit's doing.
            where b ->> 'variant_id' is not null and (b ->> 'product_id')::bigint <> all(edit.compared_ids)
        ));
    end if;
    return coalesce(new, old);
end;
$$;

comment on function catalog.note_blockers is
'Before a row that the checklist reads is changed, notes the blockers that the edit is not to blame for.
Only staff are held to the checklist: a DBA means what they type.';

do $$
declare
    watched record;
begin
    for watched in
        select unnest(names) as name, changes, condition, affected from (values
            -- What catalog.find_blockers reads, and which products a row bears on, or its column for that.
            ('{category,grid,grid_item,grid_product_item,product_image}'::text[],
                'insert or update or delete', 'true', 'none'),
            ('{product_option,product_variant}', 'insert or update or delete', 'true', 'product_id'),
            ('{modifier_group_profile,option_iiko_binding,variant_alias}',
                'insert or update or delete', 'true', 'all'),
            ('{option}', 'delete', 'true', 'all'),
            ('{option}', 'update', 'new.enabled <> old.enabled', 'all'),
            ('{product}', 'insert', $c$new.status = 'PUBLISHED'$c$, 'id'),
            ('{product}', 'update',
                '(new.status, new.is_secret, new.hours) is distinct from (old.status, old.is_secret, old.hours)',
                'id')
        ) tables (names, changes, condition, affected)
    loop
        execute format(
            $sql$
            create trigger %I before %s on catalog.%I
            for each row when (platform.context('user_id') is not null and %s)
            execute function catalog.note_blockers(%L)
            $sql$,
            'note_blockers_on_' || replace(watched.changes, ' ', '_'), watched.changes, watched.name,
            watched.condition, watched.affected
        );
    end loop;
end;
$$;
