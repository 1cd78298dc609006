create function update_chat(
    chat_id bigint, changes notification.chat_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.guard_version('notification.chat', jsonb_build_object('id', chat_id), version);
    select notification.change_chat(platform.visible('notification.chat', chat_id), changes);
$$;

comment on function update_chat is
'Sets the language or the topics of one of the caller''s chats. The language is ru or en, and the topics '
'are codes from "alert_topics".';

grant execute on function update_chat to vitrina_staff;
