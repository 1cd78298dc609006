create view platform.current_keyed_call with (security_invoker) as
select * from platform.keyed_call
where
    user_id = platform.context('user_id')::bigint
    and idempotency_key = platform.request_header('idempotency-key');

comment on view platform.current_keyed_call is 'The call that has this request''s Idempotency-Key, if any.';

grant select on platform.current_keyed_call to vitrina_staff;
grant select, insert, update (reply) on platform.keyed_call to vitrina_staff;
create policy own on platform.keyed_call to vitrina_staff using (user_id::text = platform.context('user_id'));
