create function payment.recover(made payment.call, object jsonb)
returns void
language plpgsql
as $$
declare
    marked_key uuid := substring(
        object #>> '{metadata,vitrina_key}' from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    )::uuid;
    is_sbp boolean := object #>> '{payment_method,type}' = 'sbp' is true;
    known_id bigint;
begin
    if made.path = '/refunds' then
        select p.id into known_id from payment.payment p
        where (p.yookassa_id, p.shop_id) = (object ->> 'payment_id', made.shop_id);
        perform payment.record_refund(known_id, object) where known_id is not null;
    elsif marked_key is not null then
        insert into payment.payment (key, shop_id, description, amount, currency, method, created_at, wanted)
        values (
            marked_key, made.shop_id, coalesce(object ->> 'description', ''),
            (object #>> '{amount,value}')::numeric, object #>> '{amount,currency}',
            case when is_sbp then 'SBP' else 'CARD' end, (object ->> 'created_at')::timestamptz,
            case
                -- No kitchen has an order that was not paid, and a hold was captured only when one had.
                when object ->> 'status' in ('pending', 'canceled') then 'RETURN'
                when object ->> 'status' = 'succeeded' and not is_sbp then 'KEEP'
                else 'HOLD'
            end
        )
        on conflict (key) do nothing;
        select p.id into known_id from payment.payment p
        where (p.key, p.shop_id) = (marked_key, made.shop_id);
        perform payment.record_payment(known_id, object) where known_id is not null;
    end if;
    perform payment.advance(known_id) where known_id is not null;
end;
$$;

comment on function payment.recover is
'Takes in a payment or refund that a restore lost. Where its order''s fate cannot be told, a person decides.';
