create function platform.keep_reply(result anyelement)
returns anyelement
language sql
as $$
    update platform.keyed_call k set reply = to_jsonb(result)
    from platform.current_keyed_call c where (c.user_id, c.idempotency_key) = (k.user_id, k.idempotency_key);
    select result;
$$;

comment on function platform.keep_reply is 'Gives a creation''s result, and keeps it for any repeat.';

grant execute on function platform.keep_reply to vitrina_staff;
