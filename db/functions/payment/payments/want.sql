create function payment.want(of_payment bigint, outcome text, is_decision boolean default false)
returns void
language plpgsql
as $$
begin
    update payment.payment p set wanted = outcome, wanted_at = now(), is_decided = is_decision
    where p.id = of_payment
        and array_position('{HOLD,KEEP,RETURN}', outcome) > array_position('{HOLD,KEEP,RETURN}', p.wanted);
    if found then
        perform payment.advance(of_payment);
    end if;
end;
$$;

comment on function payment.want is
'Says to KEEP or RETURN a payment''s money, whenever that comes. What is to go back is never kept after all.';
