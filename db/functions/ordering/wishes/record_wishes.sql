create function ordering.record_wishes(placed ordering."order", sent ordering.order_request)
returns void
language plpgsql
as $$
declare
    banknote numeric := nullif(sent.change_from, 0) * 0.01;
begin
    if sent.cutlery not between 0 and 20 then
        perform platform.invalid('cutlery', 'INVALID_VALUE.cutlery');
    elsif banknote is not null and placed.payment_kind <> 'CASH' then
        perform platform.invalid('change_from', 'INVALID_VALUE.change_without_cash');
    elsif banknote < placed.total then
        perform platform.invalid('change_from', 'CHANGE_TOO_SMALL.below_total');
    elsif banknote > placed.total + 100000 then
        perform platform.invalid('change_from', 'INVALID_VALUE.change_too_large');
    elsif banknote is not null or sent.cutlery is not null then
        update ordering."order" o set change_from = banknote, cutlery = sent.cutlery where o.id = placed.id;
    end if;
end;
$$;

comment on function ordering.record_wishes is
'Keeps the banknote that needs change, and the sets of cutlery.';
