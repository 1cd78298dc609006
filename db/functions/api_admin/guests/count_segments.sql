create function api_admin.count_segments()
returns void
language sql
as $$
    select platform.require('guests.export');
    select crm.request_count();
$$;

comment on function api_admin.count_segments is
'Has the segments counted again. Read "segments" until is_counting is false.';

grant execute on function api_admin.count_segments to vitrina_admin;
