create function payment.itemize(line payment.line, may_split boolean)
returns setof payment.receipt_item
language plpgsql immutable
as $$
declare
    price numeric := trunc(line.total / line.quantity, 2);
    odd_kopecks numeric := (line.total - price * line.quantity) * 100;
    how_much text := replace(trim_scale(line.quantity)::text, '.', ',')
        || case line.unit when 'KILOGRAM' then ' кг' when 'LITER' then ' л' else ' шт.' end;
begin
    if odd_kopecks = 0 or may_split and line.unit is null then
        return query
        select line.position, left(line.name, 128), trim_scale(part.quantity),
            coalesce(lower(line.unit), 'piece'), part.price, line.vat, line.is_service
        from (values (line.quantity - odd_kopecks, price), (odd_kopecks, price + 0.01)) part (quantity, price)
        -- Whether a till takes a free item is not known.
        where part.quantity > 0 and part.price > 0;
    else
        -- Tills differ in how they round a price times a weight.
        return next (
            line.position, left(line.name, 110) || ', ' || how_much, 1, 'piece', line.total, line.vat,
            line.is_service
        )::payment.receipt_item;
    end if;
end;
$$;

comment on function payment.itemize is
'A receipt has prices of one unit and no discounts, so a line that does not divide evenly becomes two items.';
