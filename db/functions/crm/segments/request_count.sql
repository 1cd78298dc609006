create function crm.request_count()
returns void
language sql security definer
set search_path = ''
as $$
    insert into crm.segment_count (segment, is_counting)
    select s.code, true from crm.segment s order by s.place
    on conflict (segment) do update set is_counting = true;
    select platform.publish('segment_count_due', '{}');
$$;

comment on function crm.request_count is 'Has a worker count the segments again.';

grant execute on function crm.request_count to vitrina_admin;
