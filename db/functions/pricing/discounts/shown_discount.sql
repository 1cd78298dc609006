create function pricing.shown_discount(bill pricing.bill, shortlist pricing.shortlist, guest pricing.guest)
returns numeric
language plpgsql stable
as $$
declare
    without_sets pricing.bill := bill;
begin
    without_sets.set_ids := '{}';
    return coalesce((pricing.apply_menu_prices(without_sets, shortlist.in_menu, guest, 0)).discount, 0);
end;
$$;

comment on function pricing.shown_discount is
'What the menu''s lowered prices take off a cart whose dishes are bought one by one.';
