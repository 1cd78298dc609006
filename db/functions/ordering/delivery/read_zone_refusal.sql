create function ordering.read_zone_refusal(
    own_group uuid, reply jsonb, out failure_code text, out words text
)
language sql stable
as $$
    with verdict as (
        select item ->> 'rejectCode' as code, iiko_import.json_text(item -> 'rejectHint') as hint,
            case when group_id <> own_group then coalesce(
                (select '"' || min(t.name) || '"' from iiko_import.terminal_group t where t.id = group_id),
                'with the id ' || group_id
            ) end as other_group
        from jsonb_array_elements(
            iiko_import.json_list(reply -> 'allowedItems') || iiko_import.json_list(reply -> 'rejectedItems')
        ) item, iiko_import.json_uuid(item -> 'terminalGroupId') group_id
    ),
    reason (failure_code, words) as (
        select case
                when v.code = 'OutOfTerminalZone' then 'OUTSIDE_ZONE'
                when v.other_group is not null then 'DELIVERY_SETUP'
                when v.code = 'SumIsLessThenMinimum' then 'BELOW_MINIMUM'
                when v.code in ('DayOfWeekIsUnacceptable', 'DeliveryTimeIsUnacceptable')
                    then 'NO_DELIVERY_NOW'
                else 'DELIVERY_SETUP'
            end,
            case when v.code is null then 'The address is served by another terminal group, ' || v.other_group
                else concat_ws(': ', 'The terminal group ' || v.other_group, v.code, v.hint)
            end
        from verdict v
        union all
        select 'OUTSIDE_ZONE', iiko_import.json_text(reply -> 'rejectCause') where not exists (table verdict)
    )
    -- What the guest can mend comes first. An address is outside only if nothing points at the set-up.
    select * from reason r
    order by array_position('{BELOW_MINIMUM,NO_DELIVERY_NOW,DELIVERY_SETUP}', r.failure_code), r.words
    limit 1;
$$;

comment on function ordering.read_zone_refusal is
'Why iiko''s restrictions do not allow an order from its own terminal group, and iiko''s words for it.';
