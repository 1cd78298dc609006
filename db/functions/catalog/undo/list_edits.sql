create function catalog.list_edits(before_id bigint default null, of_request text default null)
returns setof catalog.listed_edit
language plpgsql stable security definer
set search_path = ''
as $$
begin
    return query
    with opening as materialized (
        select e.*
        from unnest(case when of_request is null then catalog.latest_requests(before_id, 30)
            else array[of_request] end) r (id),
            lateral (select * from catalog.request_entries(r.id) x order by x.id limit 1) e
    )
    select o.id, o.request_id, o.created_at, o.actor, coalesce(note.action, 'EDIT'), note.entity_id,
        whole.entry_count, whole.entity_types,
        array(
            select n.name from (
                select s.subject from catalog.find_subjects(array(
                    select (
                        r.entity_type, r.entity_id, r.expected, coalesce(r.present, r.wanted)
                    )::catalog.change
                    from catalog.compare_rows(sample.changes) r
                )) s group by s.subject order by s.subject not like 'catalog.product:%', s.subject limit 4
            ) x, catalog.name_row(split_part(x.subject, ':', 1), split_part(x.subject, ':', 2), null) n (name)
            where n.name is not null
        ),
        array(
            select distinct f from unnest(sample.changes) c, jsonb_object_keys(c.after) f
            where c.before is not null and c.before -> f <> c.after -> f order by 1
        ),
        catalog.is_undone(o.request_id), platform.say(obstacle), obstacle is null and whole.is_allowed
    from opening o
    cross join catalog.undo_obstacle(o.is_reversible, o.created_at) obstacle
    cross join lateral (
        select count(*) as entry_count, array_agg(distinct x.entity_type) as entity_types,
            bool_and(platform.may(t.permission)) or platform.context('user_id') is null as is_allowed
        from catalog.request_entries(o.request_id) x
        join platform.changeable_table t on t.name = x.entity_type
    ) whole
    cross join catalog.read_entries(array(
        select x.entry from catalog.request_entries(o.request_id) x order by x.id limit 30
    )) sample (changes)
    left join lateral (
        select l.action, l.entity_id from platform.audit_log l
        where l.request_id = o.request_id and l.entity_type = 'catalog.edit'
        order by l.entity_id desc limit 1
    ) note on true
    order by o.id desc;
end;
$$;

comment on function catalog.list_edits is
'The catalog''s history, newest first: 30 edits, each with a sample of what it touched.';

grant execute on function catalog.list_edits to vitrina_admin;
