create function ordering.read_zone_verdict(
    of_restaurant bigint, own_group uuid, reply jsonb, out verdict pricing.address_check
)
language plpgsql stable
as $$
declare
    allowed jsonb[] := array(
        select item from jsonb_array_elements(iiko_import.json_list(reply -> 'allowedItems')) item
        where iiko_import.json_uuid(item -> 'terminalGroupId') = own_group and reply -> 'isAllowed' = 'true'
    );
    rejected jsonb[] := array(
        select item from jsonb_array_elements(iiko_import.json_list(reply -> 'rejectedItems')) item
        where iiko_import.json_uuid(item -> 'terminalGroupId') = own_group
            and item ->> 'rejectCode' not in ('OutOfTerminalZone', 'Undefined')
    );
begin
    verdict.location := case
        when reply #> '{location,latitude}' between '-90' and '90'
            and reply #> '{location,longitude}' between '-180' and '180'
        then jsonb_build_object(
            'latitude', reply #> '{location,latitude}', 'longitude', reply #> '{location,longitude}'
        )
    end;
    verdict.zones := array(
        select distinct zone from unnest(allowed || rejected) item, iiko_import.json_text(item -> 'zone') zone
        where zone is not null
    );
    if allowed = '{}' then
        select r.failure_code, left(r.words, 1000) into verdict.refusal, verdict.words
        from ordering.read_zone_refusal(own_group, reply) r;
        select platform.minor_units(min(iiko_import.json_amount(item #> '{rejectItemData,minSum}')))
        into verdict.min_total from unnest(rejected) item
        where item ->> 'rejectCode' = 'SumIsLessThenMinimum';
        return;
    end if;

    -- iiko does not say which of several rules wins, so the guest gets the cheapest.
    select p.product_id, iiko_import.json_minutes(item -> 'deliveryDurationInMinutes')
    into verdict.fee_product_id, verdict.minutes
    from iiko_import.delivery_terms d, unnest(allowed) item, lateral (
        select case when d.charges_fees then iiko_import.json_uuid(item -> 'deliveryServiceProductId') end
    ) p (product_id)
    left join pricing.delivery_fee f on (f.restaurant_id, f.product_id) = (of_restaurant, p.product_id)
    where d.restaurant_id = of_restaurant
    order by p.product_id is not null, f.fee, 2 limit 1;
end;
$$;

comment on function ordering.read_zone_verdict is
'What iiko''s answer about an address means for one terminal group.';
