create function platform.record_disks(measured_on text, disks jsonb)
returns void
language sql
as $$
    insert into platform.disk (host, holds, free_bytes, total_bytes, measured_at)
    select measured_on, d.holds, d.free_bytes, d.total_bytes, now()
    from jsonb_to_recordset(disks) d (holds text, free_bytes bigint, total_bytes bigint)
    order by d.holds
    on conflict (host, holds) do update
    set (free_bytes, total_bytes, measured_at) = (excluded.free_bytes, excluded.total_bytes, now());

    delete from platform.disk d where d.measured_at < now() - interval '1 day';
$$;

comment on function platform.record_disks is 'Records the space that a worker has found on its host.';
