create function iiko_import.read_delivery_rule(shared jsonb, item jsonb, out rule iiko_import.delivery_rule)
language plpgsql immutable
as $$
declare
    week_map integer;
begin
    item := item || coalesce((
        select jsonb_object_agg(s.field, shared -> s.shared_field)
        from (values
            ('useSameMinSum', 'minSum', 'defaultMinSum'),
            ('useSameWorkTimeInterval', 'from', 'defaultFrom'),
            ('useSameWorkTimeInterval', 'to', 'defaultTo'),
            ('useSameDeliveryDuration', 'deliveryDurationInMinutes', 'defaultDeliveryDurationInMinutes'),
            ('useSameDeliveryServiceProduct', 'deliveryServiceProductId', 'defaultDeliveryServiceProductId'),
            ('useSameRestrictionsOnAllWeek', 'weekMap', null)
        ) s (flag, field, shared_field)
        where shared -> s.flag = 'true'
    ), '{}');
    rule.terminal_group_id := iiko_import.json_uuid(item -> 'terminalGroupId');
    rule.zone := iiko_import.json_text(item -> 'zone');
    rule.min_total := coalesce(iiko_import.json_amount(item -> 'minSum'), 0);
    rule.minutes := coalesce(
        iiko_import.json_minutes(item -> 'deliveryDurationInMinutes'),
        iiko_import.json_minutes(shared -> 'defaultDeliveryDurationInMinutes')
    );
    if shared -> 'addDeliveryServiceCost' = 'true' then
        rule.fee_product_id := iiko_import.json_uuid(item -> 'deliveryServiceProductId');
    end if;

    -- iiko documents neither, so Monday is taken to be the lowest bit, and hours to run past midnight.
    week_map := coalesce(iiko_import.json_amount(item -> 'weekMap'), 127);
    rule.days := array(select d from generate_series(1, 7) d where week_map & (1 << (d - 1)) > 0);
    rule.from_minute := coalesce(iiko_import.json_minutes(item -> 'from'), 0) % 1440;
    rule.to_minute := rule.from_minute + 1
        + (coalesce(iiko_import.json_minutes(item -> 'to'), 0) - rule.from_minute + 1439) % 1440;
    rule.week_minutes := iiko_import.week_minutes(rule.days, rule.from_minute, rule.to_minute);
    rule.possible_minutes := iiko_import.week_minutes('{1,2,3,4,5,6,7}', rule.from_minute, rule.to_minute);
end;
$$;

comment on function iiko_import.read_delivery_rule is
'One restriction, with the values that its organization shares between all of them.';
