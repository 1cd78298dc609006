create function notification.update_chat_after_send(
    message notification.message, outcome_code text, moved_to text
)
returns void
language plpgsql
as $$
begin
    if outcome_code = 'MOVED' then
        -- Its owner may have linked the group again under the new id already.
        delete from notification.chat c where c.id = message.chat_id and exists (
            select from notification.chat twin
            where (twin.provider, twin.address, twin.user_id) = (c.provider, moved_to, c.user_id)
                and twin.id <> c.id
        );
        update notification.chat c set address = moved_to where c.id = message.chat_id;
        update notification.message m set address = moved_to where m.id = message.id;
    elsif outcome_code in ('SENT', 'BLOCKED') then
        update notification.chat c set blocked_at = case when outcome_code = 'BLOCKED' then now() end
        where c.id = message.chat_id and (c.blocked_at is null) = (outcome_code = 'BLOCKED');
    end if;
end;
$$;

comment on function notification.update_chat_after_send is 'Keeps a chat as the last message to it found it.';
