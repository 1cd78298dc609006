create function catalog.note_blockers()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    edit catalog.open_edit := (select e from catalog.open_edit e);
    affected_ids bigint[];
begin
    if edit.is_excused or edit.blockers is not null and edit.compared_ids is null then
        return coalesce(new, old);
    end if;
    -- The products whose match with iiko's menus this row bears on. Null is all.
    case tg_argv[0]
        when 'no product' then affected_ids := '{}'::bigint[];
        when 'every product' then affected_ids := null;
        when 'itself' then affected_ids := array[(to_jsonb(new) ->> 'id')::bigint];
        when 'its product' then affected_ids := array(
            select p.id from catalog.product p
            where p.status = 'PUBLISHED' and p.id in (
                (to_jsonb(old) ->> 'product_id')::bigint, (to_jsonb(new) ->> 'product_id')::bigint
            )
        );
    end case;
    if edit.blockers is null then
        update catalog.open_edit
        set blockers = catalog.published_blockers(affected_ids), compared_ids = affected_ids;
    elsif affected_ids <@ edit.compared_ids is not true then
        -- From the second product on, all are compared at once, or a bulk edit would do so for each.
        affected_ids := case when edit.compared_ids = '{}' then affected_ids end;
        update catalog.open_edit set compared_ids = affected_ids, blockers = edit.blockers || to_jsonb(array(
            select b from jsonb_array_elements(catalog.published_blockers(affected_ids)) b
            -- Only a comparison with iiko names a variant. Other blockers were noted before, and any
            -- that are new are this edit's doing.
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
            -- What catalog.find_blockers reads, and which products a row bears on.
            ('{category,grid,grid_item,grid_product_item,product_image}'::text[],
                'insert or update or delete', 'true', 'no product'),
            ('{product_option,product_variant}', 'insert or update or delete', 'true', 'its product'),
            ('{modifier_group_profile,option_iiko_binding,variant_alias}',
                'insert or update or delete', 'true', 'every product'),
            ('{option}', 'delete', 'true', 'every product'),
            ('{option}', 'update', 'new.enabled <> old.enabled', 'every product'),
            ('{product}', 'insert', $c$new.status = 'PUBLISHED'$c$, 'itself'),
            ('{product}', 'update',
                '(new.status, new.is_secret, new.hours) is distinct from (old.status, old.is_secret, old.hours)',
                'itself')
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
