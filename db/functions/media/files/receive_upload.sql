create function media.receive_upload(
    bytes bytea, file_kind text, name text, first_presets text[] default null
)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    digest text := encode(sha256(bytes), 'hex');
    file_id bigint;
begin
    if coalesce(length(bytes), 0) = 0 then
        perform platform.invalid(null, 'EMPTY_FILE.no_bytes');
    end if;
    perform media.require_size(length(bytes));

    perform media.bring_back(array(select f.id from media.removed_file f where f.sha256 = digest));
    -- A refused file gets another try, since the limits may have changed.
    insert into media.file as f (sha256, kind, original_name, size_bytes, created_by)
    values (digest, file_kind, left(nullif(btrim(name), ''), 200), length(bytes), platform.context('actor'))
    on conflict (sha256) do update set (kind, state, error_code, error) = (file_kind, 'PENDING', null, null)
    where f.state = 'REFUSED'
    returning f.id into file_id;
    if not found then
        perform media.queue_file(f.id) from media.file f where f.sha256 = digest and f.error is not null;
        return (select f.id from media.file f where f.sha256 = digest);
    end if;

    insert into media.upload values (file_id, bytes);
    perform media.queue_file(
        file_id, case when first_presets is null then 'STAFF' else 'COPY' end, first_presets
    );
    return file_id;
end;
$$;

comment on function media.receive_upload is
'Takes in an upload. The same bytes twice are one file. With first_presets, it gives way to staff''s files.';

grant execute on function media.receive_upload to vitrina_admin;
