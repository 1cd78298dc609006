create function notification.change_chat(changed_id bigint, changes jsonb)
returns void
language plpgsql
as $$
declare
    given notification.chat_fields := jsonb_populate_record(
        null::notification.chat_fields, platform.check_fields('notification.chat_fields', changes)
    );
    known text[] := array(select t.code from notification.topic t order by t.position);
    chosen text[] := array(select upper(btrim(t)) from unnest(given.topics) t);
begin
    perform platform.invalid(
        'topics', 'INVALID_VALUE.topics', jsonb_build_object('topics', array_to_string(known, ', '))
    ) where not chosen <@ known;
    update notification.chat c
    set language = case when changes ? 'language' then notification.read_language(given.language)
            else c.language end,
        topics = case when changes ? 'topics' then array(select k from unnest(known) k where k = any(chosen))
            else c.topics end
    where c.id = changed_id;
end;
$$;

comment on function notification.change_chat is 'Sets the fields given.';

grant execute on function notification.change_chat to vitrina_staff;
