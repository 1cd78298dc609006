create function notification.save_receiver(saved_id bigint, fields jsonb)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    clean jsonb := platform.check_fields('notification.receiver_fields', fields);
    given notification.receiver_fields := jsonb_populate_record(null::notification.receiver_fields, clean);
    topics text[] := array(select distinct lower(btrim(t)) from unnest(given.topics) t order by 1);
begin
    if given.url is not null then
        clean := clean || jsonb_build_object('url', notification.read_receiver_url(given.url));
    end if;
    if clean ? 'topics' then
        perform platform.invalid('topics', 'INVALID_VALUE.receiver_topics')
        where topics = '{}' or not topics <@ '{menu.changed,order.changed}';
        clean := clean || jsonb_build_object('topics', topics);
    end if;
    if saved_id is null then
        -- Workers keep a slot for each topic of each receiver.
        perform pg_advisory_xact_lock(hashtextextended('receivers', 0));
        perform platform.refuse(409, 'TOO_MANY_RECEIVERS.delete_one')
        from notification.receiver having count(*) >= 10;
    end if;

    saved_id := platform.write_row('notification.receiver', saved_id, clean);
    perform notification.hurry_notices(saved_id);
    return saved_id;
end;
$$;

comment on function notification.save_receiver is 'Adds a receiver, or sets the given fields of one.';

grant execute on function notification.save_receiver to vitrina_admin;
