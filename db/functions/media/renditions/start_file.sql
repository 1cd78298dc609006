create function media.start_file(message_id bigint, started_id bigint)
returns table (kind text, storage_key text, bytes bytea, max_pixels integer, must_strip boolean)
language plpgsql
as $$
begin
    if not exists (select from pgmq.q_images q where q.msg_id = message_id) then
        return;
    elsif (platform.open_message('images', message_id)).msg_id is null then
        perform media.refuse_file(message_id, started_id, 'UNREADABLE', platform.sentence('UNREADABLE.file'));
        return;
    end if;
    return query
    -- A file that was accepted once is not held to a limit lowered since.
    select f.kind, f.storage_key, u.bytes,
        case when f.state = 'PENDING' then platform.setting_value('max_megapixels')::integer * 1000000 end,
        v.must_strip
    from media.file f left join media.upload u on u.file_id = f.id,
        lateral (select f.kind = 'video' and not f.is_stripped) v (must_strip)
    where f.id = started_id and (
        u.file_id is not null or (v.must_strip and f.storage_key is not null)
        or exists (select from media.missing_rendition m where m.file_id = f.id)
    );
    if not found then
        perform media.finish_file(message_id, started_id);
    end if;
end;
$$;

comment on function media.start_file is 'Where a file''s bytes are, if there is anything to do with them.';
