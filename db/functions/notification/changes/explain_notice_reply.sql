create function notification.explain_notice_reply(reply jsonb)
returns jsonb
language sql stable
as $$
    select platform.sentence(case
        when reply ->> 'failure' = 'FORBIDDEN_ADDRESS' then 'RECEIVER.forbidden_address'
        when reply ->> 'failure' = 'BAD_CERTIFICATE' then 'RECEIVER.bad_certificate'
        when reply ->> 'failure' = 'NO_ANSWER' then 'RECEIVER.no_answer'
        when status is null then 'RECEIVER.unreachable'
        when status between 300 and 399 then 'RECEIVER.redirected'
        when status = 410 then 'RECEIVER.gone'
        else 'RECEIVER.refused'
    end, jsonb_build_object('status', status))
    from cast(reply ->> 'status' as integer) status where status between 200 and 299 is not true;
$$;

comment on function notification.explain_notice_reply is 'Why a notice was not delivered. Null if it was.';
