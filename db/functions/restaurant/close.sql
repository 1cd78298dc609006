create function restaurant.close(restaurant_id bigint, reason text)
returns void
language plpgsql
as $$
begin
    if length(reason) > 10000 then
        perform platform.invalid('reason', 'INVALID_VALUE.reason_too_long');
    end if;
    update restaurant.restaurant r
    set status = 'CLOSED', close_reason = nullif(btrim(reason, E' \t\r\n\u00a0'), '')
    where r.id = restaurant_id;
end;
$$;

comment on function restaurant.close is 'Closes a restaurant for good, with the reason.';

grant execute on function restaurant.close to vitrina_staff;
