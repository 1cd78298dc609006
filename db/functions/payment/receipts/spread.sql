create function payment.spread(lines payment.line[], amount numeric)
returns payment.line[]
language plpgsql immutable
as $$
begin
    return array(
        select (
            l.payment_id, l.position, l.name, l.quantity, l.unit,
            -- Rounding the running sum, and not each line, loses no kopeck.
            coalesce(
                round(amount * l.so_far / l.whole, 2) - round(amount * (l.so_far - l.total) / l.whole, 2), 0
            ),
            l.vat, l.is_service
        )::payment.line
        from (
            select x.*, sum(x.total) over (order by x.position) as so_far,
                nullif(sum(x.total) over (), 0) as whole
            from unnest(lines) x
        ) l
        order by l.position
    );
end;
$$;

comment on function payment.spread is
'The lines, with totals in the same proportion that add up to an amount.';

grant execute on function payment.spread to vitrina_staff;
