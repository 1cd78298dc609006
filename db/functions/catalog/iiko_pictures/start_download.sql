create function catalog.start_download(message_id bigint, wanted_address text)
returns boolean
language plpgsql
as $$
begin
    if not exists (select from pgmq.q_picture_downloads q where q.msg_id = message_id) then
        return false;
    elsif (platform.open_message('picture_downloads', message_id)).msg_id is null then
        perform catalog.fail_download(
            message_id, wanted_address, 'UNREADABLE', platform.sentence('UNREADABLE.download'), false
        );
        return false;
    elsif not exists (
        select from catalog.drafted_picture d where (d.address, d.state) = (wanted_address, 'DOWNLOADING')
    ) then
        perform catalog.end_download(message_id);
        return false;
    end if;
    return true;
end;
$$;

comment on function catalog.start_download is 'Whether anything still waits for the picture at this address.';
