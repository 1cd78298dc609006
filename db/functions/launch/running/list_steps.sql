create function launch.list_steps(draft_id bigint default null)
returns table (launch_id bigint, is_end boolean, due_at timestamptz, place bigint)
language sql stable
as $$
    select l.id, s.is_end, s.due_at, row_number() over (order by s.due_at, not s.is_end, l.id)
    from launch.launch l, lateral (values
        (false, case l.status
            when 'DRAFT' then least(greatest(l.starts_at, now()), l.ends_at - interval '1 second')
            when 'SCHEDULED' then l.starts_at
        end),
        (true, l.ends_at)
    ) s (is_end, due_at)
    where s.due_at is not null and l.status <> 'ENDED'
        and (l.id = draft_id or l.status <> 'DRAFT' and l.failure is null)
    order by 4;
$$;

comment on function launch.list_steps is
'The starts and ends to come, in order, as if this draft were scheduled too. '
'An end goes before a start at the same moment, so that one launch can take over from another.';
