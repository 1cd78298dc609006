create function ordering.finish_check(sent ordering."order", outcome jsonb)
returns timestamptz
language plpgsql
as $$
declare
    verdict pricing.address_check;
begin
    if ordering.is_refusal(outcome) then
        perform ordering.fail_order(sent.id, 'REJECTED', outcome ->> 'message');
        return now();
    elsif jsonb_typeof(outcome #> '{reply,isAllowed}') is distinct from 'boolean' then
        return ordering.next_try_at(sent.id, outcome);
    end if;

    verdict
        := ordering.read_zone_verdict(sent.restaurant_id, sent.iiko_terminal_group_id, outcome -> 'reply');
    verdict.refusal := coalesce(verdict.refusal, ordering.check_fee(sent, verdict));
    if verdict.refusal is not null then
        perform ordering.fail_order(sent.id, verdict.refusal, verdict.words);
    else
        update ordering.dispatch d set must_check_address = false, waits = 0 where d.order_id = sent.id;
        update ordering.contact c set coordinates = coalesce(c.coordinates, verdict.location)
        where c.order_id = sent.id;
        update ordering."order" o set expected_minutes = coalesce(verdict.minutes, o.expected_minutes)
        where o.id = sent.id;
    end if;
    return now();
end;
$$;

comment on function ordering.finish_check is
'Lets an order go on only if iiko''s restrictions allow it from its own terminal group, at its total.';
