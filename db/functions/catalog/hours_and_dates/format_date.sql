create function catalog.format_date(field text, moment timestamptz, local_time timestamp)
returns jsonb
language sql stable
return case
    when local_time::time = '00:00' then to_jsonb(local_time::date - (field = 'ends_at')::integer)
    else coalesce(to_jsonb(local_time), to_jsonb(moment))
end;

comment on function catalog.format_date is 'A stored start or end, in the form that catalog.read_date takes.';

grant execute on function catalog.format_date to vitrina_staff;
