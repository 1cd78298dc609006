create function payment.read_refund_lines(paying payment.payment, asked jsonb)
returns payment.line[]
language plpgsql stable
as $$
declare
    unrefunded payment.line[] := payment.unrefunded_lines(paying.id);
    chosen payment.line[] := '{}'::payment.line[];
    entry jsonb;
    line payment.line;
    quantity numeric;
begin
    if asked is null then
        return payment.spread(unrefunded, payment.refundable(paying));
    elsif jsonb_typeof(asked) <> 'array' or asked = '[]' or platform.has_long_number(asked) then
        perform platform.invalid('lines', 'INVALID_VALUE.refund_lines');
    end if;

    for entry in select jsonb_array_elements(asked) loop
        select * into line from unnest(unrefunded) l
        where l.position::text = entry ->> 'position'
            and l.position not in (select c.position from unnest(chosen) c);
        if not found then
            perform platform.invalid('lines', 'INVALID_VALUE.refund_line');
        end if;
        quantity := case when entry ->> 'quantity' is null then line.quantity else substring(
            replace(btrim(entry ->> 'quantity'), ',', '.') from '^\d{1,6}(?:\.\d{1,3})?$'
        )::numeric end;
        if (
            quantity > 0 and quantity <= line.quantity and (line.unit is not null or quantity % 1 = 0)
        ) is not true then
            perform platform.invalid('lines', 'INVALID_VALUE.refund_quantity', jsonb_build_object(
                'name', line.name, 'quantity', trim_scale(line.quantity)
            ));
        end if;
        -- Rounded down, so the last of a line gets its odd kopecks.
        line.total := trunc(line.total * quantity / line.quantity, 2);
        line.quantity := trim_scale(quantity);
        chosen := chosen || line;
    end loop;
    return chosen;
end;
$$;

comment on function payment.read_refund_lines is
'The lines that staff ask to refund, each at what the guest paid for it. Null asks for all that is left.';

grant execute on function payment.read_refund_lines to vitrina_staff;
