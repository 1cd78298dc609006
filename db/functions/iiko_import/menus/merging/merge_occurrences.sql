create function iiko_import.merge_occurrences(
    run iiko_import.import_run,
    dishes iiko_import.checked_dish[],
    links iiko_import.checked_link[]
)
returns jsonb
language sql
-- An array is taken for ten rows, so each dish would be compared with every link.
set enable_nestloop = off
-- A scan of the table would search the whole list of dishes for each occurrence.
set enable_seqscan = off
as $$
    -- A bad or missing dish keeps its occurrences as they were.
    with dish as materialized (
        select d.id, c.modifier_set, platform.uuid_key(c.size_id) as size_key
        from unnest(dishes) c
        join iiko_import.imported_dish d on d.restaurant_id = run.restaurant_id
            and (d.dish_id, platform.uuid_key(d.size_id)) = (c.dish_id, platform.uuid_key(c.size_id))
        where c.is_chosen and c.problem is null
    ),
    link as materialized (
        select distinct on (l.modifier_set, l.size_id, m.id, l.group_id)
            l.*, m.id as imported_modifier_id,
            -- Its own comes first, so that a conflict on other dishes cannot hide a null price here.
            coalesce(l.modifier_problem, m.problem_code, l.link_problem) as problem
        from unnest(links) l
        join iiko_import.imported_modifier m
            on m.restaurant_id = run.restaurant_id and m.modifier_id = l.modifier_id
        order by l.modifier_set, l.size_id, m.id, l.group_id,
            coalesce(l.modifier_problem, l.link_problem) is not null, l.is_hidden,
            l.group_position, l.position
    ),
    hashed as materialized (
        select d.*, s.good, hashtextextended(coalesce(s.hash::text, ''), d.id) as hash
        from dish d
        left join (
            select l.modifier_set, platform.uuid_key(l.size_id) as size_key,
                count(*) filter (where l.problem is null) as good,
                sum(hash_record_extended((
                    l.name, l.min, l.max, l.by_default, l.free, l.position, l.group_name, l.group_min,
                    l.group_max, l.group_free, l.group_position, l.is_hidden, l.source_data, l.problem
                ), iiko_import.link_hash_seed(l.imported_modifier_id, l.group_id))) as hash
            from link l group by 1, 2
        ) s using (modifier_set, size_key)
    ),
    noted as (
        update iiko_import.menu_state m set link_hashes = array(select d.hash from hashed d)
        where m.restaurant_id = run.restaurant_id
    ),
    -- The nightly pass, and a reply that is read again on purpose, are compared in full.
    stale as materialized (
        select * from hashed d where d.hash not in (
            select unnest(m.link_hashes)
            from iiko_import.menu_state m join restaurant.restaurant r on r.id = m.restaurant_id
            where m.restaurant_id = run.restaurant_id and m.applied_hash <> run.reply_hash
                and not iiko_import.is_full_import_due(m.applied_at, r.timezone)
        )
    ),
    known as not materialized (
        select * from iiko_import.imported_dish_modifier o
        where o.imported_dish_id = any(array(select d.id from stale d))
    ),
    change as materialized (
        select o.id as occurrence_id, w.*
        from (
            select d.id as imported_dish_id, l.* from stale d
            join link l
                on (l.modifier_set, platform.uuid_key(l.size_id)) = (d.modifier_set, d.size_key)
        ) w
        full join known o
            on (o.imported_dish_id, o.imported_modifier_id, platform.uuid_key(o.group_id))
            = (w.imported_dish_id, w.imported_modifier_id, platform.uuid_key(w.group_id))
        where case
            when o.id is null then w.problem is null
            when w.imported_dish_id is null then o.state <> 'MISSING'
            when w.problem is not null then w.problem is distinct from o.problem_code
            else (o.source_name, o.min_quantity, o.max_quantity, o.default_quantity,
                o.free_quantity, o.position, o.group_name, o.group_min_quantity,
                o.group_max_quantity, o.group_free_quantity, o.group_position, o.is_hidden,
                o.source_data, o.problem_code)
            is distinct from (w.name, w.min, w.max, w.by_default,
                w.free, w.position, w.group_name, w.group_min,
                w.group_max, w.group_free, w.group_position, w.is_hidden,
                w.source_data, null)
        end
    ),
    created as (
        insert into iiko_import.imported_dish_modifier (
            imported_dish_id, imported_modifier_id, group_id, last_updated_by_run_id, source_name,
            min_quantity, max_quantity, default_quantity, free_quantity, position, group_name,
            group_min_quantity, group_max_quantity, group_free_quantity, group_position, is_hidden,
            source_data
        )
        select c.imported_dish_id, c.imported_modifier_id, c.group_id, run.id, c.name,
            c.min, c.max, c.by_default, c.free, c.position, c.group_name,
            c.group_min, c.group_max, c.group_free, c.group_position, c.is_hidden,
            c.source_data
        from change c where c.occurrence_id is null
        order by c.imported_dish_id, c.imported_modifier_id
        returning 1
    ),
    updated as (
        update iiko_import.imported_dish_modifier o
        set (source_name, min_quantity, max_quantity, default_quantity, free_quantity, position,
                group_name, group_min_quantity, group_max_quantity, group_free_quantity,
                group_position, is_hidden, source_data, problem_code, last_updated_by_run_id,
                updated_at)
            = (c.name, c.min, c.max, c.by_default, c.free, c.position,
                c.group_name, c.group_min, c.group_max, c.group_free,
                c.group_position, c.is_hidden, c.source_data, null, run.id, now())
        from change c
        where o.imported_dish_id = any(array(
                select distinct x.imported_dish_id from change x where x.occurrence_id is not null
            ))
            and o.id = c.occurrence_id and c.imported_dish_id is not null and c.problem is null
        returning 1
    ),
    troubled as (
        update iiko_import.imported_dish_modifier o
        set (problem_code, last_updated_by_run_id, updated_at)
            = (coalesce(c.problem, 'MISSING'), run.id, now())
        from change c
        where o.id = any(array(
                select x.occurrence_id from change x
                where x.imported_dish_id is null or x.problem is not null
            ))
            and o.id = c.occurrence_id
        returning o.state
    )
    select iiko_import.merge_statistics(
        (select coalesce(sum(d.good), 0)::bigint from hashed d),
        (select count(*) from created), (select count(*) from updated),
        array(select state from troubled)
    );
$$;

comment on function iiko_import.merge_occurrences is
'Writes the good links of good dishes that changed, and only the state of bad and missing ones.';
