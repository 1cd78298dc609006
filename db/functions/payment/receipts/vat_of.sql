create function payment.vat_of(tax_category jsonb)
returns text
language plpgsql stable
as $$
begin
    return (
        select r.vat from payment.vat_rate r
        where r.vat = case
            -- iiko gives both "no VAT" and "VAT 0%" as 0, so only the name tells them apart.
            when tax_category -> 'percent' = '0' and tax_category ->> 'name' ~ '0\s*%' is not true then 'NONE'
            else tax_category ->> 'percent'
        end
    );
end;
$$;

comment on function payment.vat_of is 'The rate of one of iiko''s tax categories. Null if no receipt has it.';
