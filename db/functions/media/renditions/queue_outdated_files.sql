create function media.queue_outdated_files()
returns trigger
language plpgsql
as $$
begin
    perform media.queue_file(f.id, case when tg_nargs = 0 then 'BACKGROUND' else 'STAFF' end)
    from media.file f
    where f.state in ('PROCESSING', 'READY')
        and (tg_nargs = 0 or f.id = (coalesce(to_jsonb(new), to_jsonb(old)) ->> tg_argv[0])::bigint);
    return null;
end;
$$;

comment on function media.queue_outdated_files is 'Regenerates in the background what a change has outdated.';

create trigger queue_outdated_files after update of focal_x, focal_y, alt on media.file
for each row execute function media.queue_outdated_files('id');

create trigger queue_outdated_files after insert or update or delete on media.crop
for each row execute function media.queue_outdated_files('file_id');

create trigger queue_outdated_files after insert or update or delete on media.preset
for each row execute function media.queue_outdated_files();
