create function payment.hand_over(of_payment bigint)
returns void
language plpgsql
as $$
begin
    update payment.payment p set handed_over_at = now() where p.id = of_payment and p.handed_over_at is null;
    if found then
        perform payment.advance(of_payment);
    end if;
end;
$$;

comment on function payment.hand_over is 'Notes that the guest has what a payment was for.';
