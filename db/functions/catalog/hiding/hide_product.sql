create function catalog.hide_product(hidden_id bigint, place_id bigint, why text, until timestamptz)
returns void
language plpgsql
as $$
begin
    why := btrim(why, E' \t\r\n\u00a0');
    if length(why) between 1 and 1000 is not true then
        perform platform.invalid('reason', 'REQUIRED.hiding_reason');
    elsif until <= now() or not isfinite(until) then
        perform platform.invalid('ends_at', 'INVALID_VALUE.end_in_past');
    end if;
    insert into catalog.product_visibility
        (restaurant_id, product_id, is_by_head_office, reason, ends_at, hidden_by)
    values (place_id, hidden_id, platform.is_in_scope(null), why, until, catalog.current_author())
    on conflict (restaurant_id, product_id, is_by_head_office) do update
    set (reason, ends_at, hidden_by, hidden_at)
        = (excluded.reason, excluded.ends_at, excluded.hidden_by, now());
end;
$$;

comment on function catalog.hide_product is 'Takes a product off one restaurant''s menu, apart from iiko.';

grant execute on function catalog.hide_product to vitrina_staff;
