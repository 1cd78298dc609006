create function catalog.fail_download(
    message_id bigint, failed_address text, code text, cause jsonb, may_pass boolean
)
returns void
language plpgsql
as $$
begin
    if may_pass and (select q.read_ct < 3 from pgmq.q_picture_downloads q where q.msg_id = message_id) then
        perform platform.fail_message('picture_downloads', message_id, platform.say(cause));
        return;
    end if;
    update catalog.drafted_picture d set (state, error_code, error) = ('FAILED', code, cause)
    where (d.address, d.state) = (failed_address, 'DOWNLOADING');
    perform catalog.end_download(message_id);
end;
$$;

comment on function catalog.fail_download is
'Says why a picture was not downloaded. A fault that may pass gets three attempts first.';
