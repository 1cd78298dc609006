create function payment.resend_closing(of_payment bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    paying payment.payment;
begin
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    update payment.closing_receipt c
    set status = 'SENDING', status_at = now(), yookassa_id = null, error = null
    where c.payment_id = of_payment and c.status in ('AWAITED', 'FAILED');
    if not found then
        perform platform.refuse(409, 'NOTHING_TO_SEND.closing_receipt');
    end if;
    perform payment.require_reachable(paying, needs_receipt => true);

    update payment.payment p set handed_over_at = coalesce(p.handed_over_at, now()) where p.id = of_payment;
    -- Somebody may have issued it in YooKassa's cabinet meanwhile.
    perform payment.find_closing(of_payment);
    perform payment.review(of_payment);
    perform platform.record_action('UPDATE', 'payment.payment', of_payment::text, jsonb_build_object(
        'sends_closing_receipt', jsonb_build_object('before', false, 'after', true)
    ));
end;
$$;

comment on function payment.resend_closing is
'Sends a closing receipt that has failed, or whose handover no till has reported.';

grant execute on function payment.resend_closing to vitrina_staff;
