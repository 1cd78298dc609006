create type ordering.current_terms as (
    is_open boolean,
    reason text,
    opens_at timestamptz,
    hours jsonb,
    services text [],
    payment_types jsonb,
    address_format text,
    address_fields jsonb,
    courier_min_total bigint,
    has_delivery_fee boolean,
    pickup_minutes integer,
    courier_minutes integer
);

create function ordering.terms(of_restaurant bigint, out terms ordering.current_terms)
language plpgsql stable security definer
set search_path = ''
as $$
begin
    with state as materialized (
        select s.is_enabled, s.paused_until, s.hours, s.offers_courier, s.allows_delivery_fee, d.*,
            catalog.open_times(s.hours, r.timezone) as open_times,
            array(
                select t.service from ordering.offered_type t where t.restaurant_id = of_restaurant
                order by t.service desc
            ) as offered,
            ordering.is_courier_time(
                d.from_minute, d.to_minute, (now() at time zone coalesce(r.timezone, 'UTC'))::time
            ) as is_courier_time,
            to_jsonb(array(
                select jsonb_build_object('id', p.id, 'name', p.name, 'kind', upper(p.kind))
                from iiko_import.receipt_payment_type p
                where p.restaurant_id = of_restaurant and coalesce(p.id = any(s.payment_type_ids), p.is_usual)
                order by p.kind desc, p.name, p.id
            )) as payment_types
        from restaurant.restaurant r
        join iiko_import.delivery_terms d on d.restaurant_id = r.id
        left join ordering.restaurant_setting s on s.restaurant_id = r.id
        where r.id = of_restaurant
    ),
    judged as materialized (
        select s.*, case
            when s.is_enabled is not true
                or not exists (select from restaurant.public_restaurant p where p.id = of_restaurant)
                then 'OFF'
            when not s.is_fetched or s.is_key_refused then 'NO_CONNECTION'
            when s.offered = '{}' and s.offers_courier and s.always_has_fee and not s.allows_delivery_fee
                then 'FEE_NOT_ALLOWED'
            when s.offered = '{}' then 'NO_ORDER_TYPE'
            when s.payment_types = '[]' then 'NO_PAYMENT_TYPE'
            when s.paused_until > now() then 'PAUSED'
            when not s.open_times @> now() or s.offered = '{COURIER}' and not s.is_courier_time then 'CLOSED'
            when platform.setting_value('restaurant_daily_orders')::integer <= (
                select count(*) from ordering."order" o
                where o.restaurant_id = of_restaurant and o.placed_at > now() - interval '24 hours'
                    -- Only what a till has or may have, or a guest could close a restaurant with failures.
                    and (
                        o.status <> 'FAILED' or o.failure_code = 'UNCONFIRMED' or o.kitchen_status is not null
                    )
                    and o.till_check_id is null
            ) then 'DAILY_LIMIT'
            else ordering.outage_reason(of_restaurant)
        end as reason
        from state s
    )
    select j.reason is null, j.reason,
        case when j.reason in ('PAUSED', 'CLOSED') then nullif(
            lower(j.open_times * tstzmultirange(tstzrange(greatest(j.paused_until, now()), null))), now()
        ) end,
        j.hours,
        case when j.is_courier_time then j.offered else array_remove(j.offered, 'COURIER') end,
        j.payment_types, j.address_format,
        (select jsonb_agg(f) from ordering.address_fields(of_restaurant) f),
        platform.minor_units(nullif(j.min_total, 0)), j.has_fee and j.allows_delivery_fee is true,
        j.pickup_minutes, j.courier_minutes
    into terms from judged j;
end;
$$;

comment on function ordering.terms is 'Whether and how a restaurant takes orders now. All of it is public.';

grant execute on function ordering.terms to vitrina_anon, vitrina_staff;
