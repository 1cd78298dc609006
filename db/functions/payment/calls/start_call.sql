create function payment.start_call(queued_id bigint, call_id bigint)
returns table (
    kind text, attempt integer, account text, secret text, path text, query text, body text, key text
)
language plpgsql
as $$
declare
    made payment.call := payment.take_call(queued_id, call_id);
begin
    if made.id is null or (platform.open_message('payments', queued_id)).msg_id is null then
        return;
    -- YooKassa forgets a key after 24 hours, and would then do the same thing again.
    elsif made.body is not null and made.begins_at < now() - interval '23 hours' then
        delete from payment.call c where c.id = made.id;
        perform payment.look_up(made);
        return;
    end if;

    update payment.call c set attempts = c.attempts + 1 where c.id = made.id;
    return query
    select made.kind, made.attempts + 1, s.account, coalesce(platform.decrypt(s.secret), ''), made.path,
        made.query::text, made.body::text, made.key::text
    from payment.shop s where s.id = made.shop_id;
end;
$$;

comment on function payment.start_call is 'What a worker is to send. No row if there is nothing.';
