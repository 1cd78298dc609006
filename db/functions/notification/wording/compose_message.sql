create function notification.compose_message(message notification.message)
returns notification.composed_message
language plpgsql stable
as $$
declare
    chat notification.chat := (select c from notification.chat c where c.id = message.chat_id);
    letter notification.composed_message := row(coalesce(chat.address, message.address), null, '{}', null);
begin
    if message.kind = 'LOGIN_CODE' then
        select c.phone, platform.decrypt(c.text) into letter.address, letter.text
        from customer.code_to_send c where c.code_id = message.code_id;
        letter.obstacle := case when not found then 'CODE_GONE' end;
    elsif message.kind = 'ORDER_CALLED_OFF' then
        letter := notification.compose_order_sms(message.order_id);
    elsif message.kind in ('HELP', 'BAD_CODE') then
        letter.text := notification.chat_phrase(message.kind, 'ru') || E'\n\n'
            || notification.chat_phrase(message.kind, 'en');
    elsif chat.id is null then
        letter.obstacle := 'UNLINKED';
    elsif message.kind in ('TEST', 'LINKED') then
        letter.text := notification.chat_phrase(message.kind, chat.language, jsonb_build_object('person', (
            select notification.as_plain_text(u.full_name) from iam.admin_user u where u.id = chat.user_id
        )));
    else
        letter := notification.compose_alert_digest(message.id, chat);
    end if;
    return letter;
end;
$$;

comment on function notification.compose_message is 'Writes a message from how things stand now.';
