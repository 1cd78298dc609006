create function media.finish_file(message_id bigint, finished_id bigint)
returns void
language sql
as $$
    -- A denser rendition that can no longer be made would show the old crop. A slot's only one stays.
    delete from media.rendition r
    where r.file_id = finished_id and r.preset like '%@%'
        and not exists (
            select from media.planned_rendition p where (p.file_id, p.preset) = (r.file_id, r.preset)
        );
    update media.file f set (state, error_code, error) = ('READY', null, null)
    where f.id = finished_id and f.state in ('PROCESSING', 'READY');
    select media.queue_file(finished_id, 'BACKGROUND')
    from pgmq.q_images q where q.msg_id = message_id and q.message ? 'presets';
    -- Nobody waits for work in the background, so menus follow it once a minute, and when it is all done.
    select case when exists (
        select from pgmq.q_images this, pgmq.q_images other
        where this.msg_id = message_id and this.message ->> 'priority' = 'BACKGROUND'
            and other.msg_id <> message_id
    )
        then platform.publish('media_changed', '{"is_background": true}', not_before => now() + '1 minute')
        else platform.publish('media_changed', delay => '1 second')
    end;
    select pgmq.delete('images', message_id);
$$;

comment on function media.finish_file is
'Acknowledges a file''s message, queues the presets that it left out, and publishes media_changed.';
