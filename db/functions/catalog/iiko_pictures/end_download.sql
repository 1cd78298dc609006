create function catalog.end_download(message_id bigint)
returns void
language sql
as $$
    select pgmq.delete('picture_downloads', message_id);
    select platform.publish('picture_copies_changed', delay => '1 second');
$$;

comment on function catalog.end_download is
'Acknowledges a download. However it ended, a product may have been waiting for this one alone.';
