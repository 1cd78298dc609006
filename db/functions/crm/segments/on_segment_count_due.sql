create function crm.on_segment_count_due()
returns void
language sql
as $$
    with counted as materialized (select a.segment, count(*) as guests from crm.audience a group by a.segment)
    insert into crm.segment_count (segment, guests, counted_at, is_counting)
    select s.code, coalesce(c.guests, 0), now(), false
    from crm.segment s left join counted c on c.segment = s.code order by s.place
    on conflict (segment) do update
    set guests = excluded.guests, counted_at = excluded.counted_at, is_counting = false;
$$;

comment on function crm.on_segment_count_due is 'Counts the segments.';
