create function api_service.yookassa_webhook(bytea)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
begin
    perform payment.receive_notification($1);
    return '{}'::jsonb;
end;
$$;

comment on function api_service.yookassa_webhook is
'Takes YooKassa''s notifications. The answer is the same whether or not the payment is known.';

grant execute on function api_service.yookassa_webhook to vitrina_anon;
