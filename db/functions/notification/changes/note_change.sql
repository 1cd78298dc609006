create function notification.note_change(of_topic text, changed_id bigint)
returns void
language plpgsql
as $$
declare
    -- Locked, so that a notice which ends at this moment cannot miss the change.
    receiver_ids bigint[] := array(
        select r.id from notification.receiver r
        where r.enabled and of_topic = any(r.topics) order by r.id for no key update
    );
begin
    insert into notification.untold_change (receiver_id, topic, subject_id)
    select unnest(receiver_ids), of_topic, changed_id on conflict do nothing;
    perform notification.open_notice(id, of_topic, clock_timestamp() + interval '1 second')
    from unnest(receiver_ids) id;
end;
$$;

comment on function notification.note_change is
'Adds a restaurant or an order to each receiver''s next notice.';
