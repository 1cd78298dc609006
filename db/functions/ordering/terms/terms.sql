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
    courier_minutes integer,
    has_drawn_zones boolean,
    preorder_services text []
);

create function ordering.terms(of_restaurant bigint, out terms ordering.current_terms)
language plpgsql stable security definer
set search_path = ''
as $$
declare
    zone text := (select coalesce(r.timezone, 'UTC') from restaurant.restaurant r where r.id = of_restaurant);
    d iiko_import.delivery_terms;
    s ordering.restaurant_setting;
    offered text[];
    open_times tstzmultirange;
    is_courier_time boolean;
    rules record;
begin
    select * into d from iiko_import.delivery_terms x where x.restaurant_id = of_restaurant;
    if not found then
        return;
    end if;
    select * into s from ordering.restaurant_setting x where x.restaurant_id = of_restaurant;
    offered := array(select t.service from ordering.offered_order_types(d) t order by t.service desc);
    open_times := catalog.open_times(s.hours, zone);
    is_courier_time := ordering.is_courier_time(d.from_minute, d.to_minute, (now() at time zone zone)::time);
    select min(r.min_total) as min_total, bool_or(r.fee_product_id is not null) as has_fee,
        bool_and(r.is_drawn) as is_drawn
    into rules from iiko_import.own_delivery_rule r where r.restaurant_id = of_restaurant;

    terms.payment_types := ordering.offered_payment_types(s, of_restaurant);
    terms.reason := case
        when s.is_enabled is not true
            or not exists (select from restaurant.public_restaurant p where p.id = of_restaurant) then 'OFF'
        when not d.is_fetched or d.is_key_refused then 'NO_CONNECTION'
        when offered = '{}' and s.offers_courier and ordering.lacks_fee_prices(d) then 'NO_FEE_PRICE'
        when offered = '{}' then 'NO_ORDER_TYPE'
        when terms.payment_types = '[]' then 'NO_PAYMENT_TYPE'
        when s.paused_until > now() then 'PAUSED'
        when not open_times @> now() or offered = '{COURIER}' and not is_courier_time then 'CLOSED'
        when ordering.is_at_daily_limit(of_restaurant) then 'DAILY_LIMIT'
        else (select o.reason from ordering.outage o where o.restaurant_id = of_restaurant)
    end;
    select terms.reason is null, terms.reason,
        case when terms.reason in ('PAUSED', 'CLOSED') then nullif(
            lower(open_times * tstzmultirange(tstzrange(greatest(s.paused_until, now()), null))), now()
        ) end,
        s.hours, case when is_courier_time then offered else array_remove(offered, 'COURIER') end,
        terms.payment_types, d.address_format, jsonb_agg(f),
        platform.minor_units(nullif(rules.min_total, 0)), rules.has_fee is true,
        d.pickup_minutes, d.courier_minutes, rules.is_drawn is true, null::text[]
    into terms from ordering.address_fields(of_restaurant, d.address_format) f;
    terms.preorder_services := case
        when s.preorder_days > 0
            and coalesce(terms.reason in ('PAUSED', 'CLOSED', 'TILL_ASLEEP', 'TILL_OFFLINE'), true)
            then offered
        else array[]::text[]
    end;
end;
$$;

comment on function ordering.terms is 'Whether and how a restaurant takes orders now. All of it is public.';

grant execute on function ordering.terms to vitrina_anon, vitrina_staff;
