create function ordering.finish_check(sent ordering."order", outcome jsonb)
returns timestamptz
language plpgsql
as $$
declare
    reply jsonb := outcome -> 'reply';
    ours constant jsonb := jsonb_build_object('id', sent.iiko_terminal_group_id);
    allowed jsonb := jsonb_path_query_first(reply, '$.allowedItems[*] ? (@.terminalGroupId == $id)', ours);
begin
    if ordering.is_refusal(outcome) then
        perform ordering.fail_order(sent.id, 'REJECTED', outcome ->> 'message');
    elsif jsonb_typeof(reply -> 'isAllowed') is distinct from 'boolean' then
        return ordering.next_try_at(sent.id, outcome);
    elsif reply -> 'isAllowed' = 'false' or allowed is null then
        perform ordering.fail_order(sent.id, v.failure_code, v.words)
        from ordering.read_zone_verdict(sent, reply) v;
    elsif not sent.allows_delivery_fee
        and iiko_import.json_uuid(allowed -> 'deliveryServiceProductId') is not null
        and (
            select d.has_fee from iiko_import.delivery_terms d where d.restaurant_id = sent.restaurant_id
        ) then
        perform ordering.fail_order(sent.id, 'DELIVERY_FEE');
    else
        update ordering.dispatch d set must_check_address = false, waits = 0 where d.order_id = sent.id;
        update ordering.contact c set coordinates = reply -> 'location' where c.order_id = sent.id;
        update ordering."order" o
        set expected_minutes
            = coalesce(iiko_import.json_minutes(allowed -> 'deliveryDurationInMinutes'), o.expected_minutes)
        where o.id = sent.id;
    end if;
    return now();
end;
$$;

comment on function ordering.finish_check is
'Lets an order go on only if iiko''s restrictions allow it from its own terminal group, at its total.';
